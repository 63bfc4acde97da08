title: Graphs of gradient functions
summary: Move between the graph of a function and the graph of its gradient function.
prerequisites: [gradients-and-tangents]
collections:
  - slug: sketching-the-gradient
    title: Sketching the gradient
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: working-backwards
    title: Working backwards
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: from-a-graph-to-an-equation
    title: From a graph to an equation
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
