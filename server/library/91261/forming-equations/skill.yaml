title: Forming and solving equations
summary: Turn a situation into a linear or quadratic equation or inequality, solve it, and say what the answer means.
prerequisites: [solving-quadratics]
collections:
  - slug: linear-equations-and-inequalities
    title: Linear equations and inequalities
    grade: achieved
    activities: [achieved-notes.md, achieved-example.md, achieved-practice.yaml]
  - slug: quadratics-in-context
    title: Quadratics in context
    grade: merit
    activities: [merit-notes.md, merit-example.md, merit-practice.yaml]
  - slug: building-a-model
    title: Building a model
    grade: excellence
    activities: [excellence-notes.md, excellence-example.md, excellence-practice.yaml, past-exams.yaml]
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities: [practice-paper.yaml]
