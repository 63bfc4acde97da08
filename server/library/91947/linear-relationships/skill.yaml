title: Linear relationships
summary: Connect lines, tables and equations, and solve linear equations, inequations and simultaneous equations.
prerequisites:
  - algebraic-manipulation
collections:
  - slug: lines-and-equations
    title: Lines and equations
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: models-and-simultaneous-equations
    title: Models and simultaneous equations
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: general-linear-rules
    title: General linear rules
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
