title: Anti-differentiation
summary: Work back from a gradient function to the function, and find the constant.
prerequisites: [differentiating, turning-points]
collections:
  - slug: reversing-the-power-rule
    title: Reversing the power rule
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: finding-a-hidden-point
    title: Finding a hidden point
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: building-a-function-from-clues
    title: Building a function from clues
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
