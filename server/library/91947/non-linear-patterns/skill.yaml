title: Quadratic and exponential patterns
summary: Use tables, graphs and equations of quadratic and exponential relationships, and find best values.
prerequisites:
  - algebraic-manipulation
  - linear-relationships
collections:
  - slug: parabolas-and-growth
    title: Parabolas and growth
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: finding-and-using-rules
    title: Finding and using rules
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: best-values-and-general-rules
    title: Best values and general rules
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
