title: Turning points and optimising
summary: Find maximum and minimum points, justify their nature, and use them to find the best value in a problem.
prerequisites: [gradients-and-tangents, gradient-graphs]
collections:
  - slug: finding-turning-points
    title: Finding turning points
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: maximum-or-minimum
    title: Maximum or minimum
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: finding-the-best-value
    title: Finding the best value
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml, excellence-task.yaml]
