title: The cosine rule
summary: Find a side from two sides and their angle, or an angle from three sides.
prerequisites:
  - triangle-area
  - sine-rule
collections:
  - slug: sides-and-angles-without-a-pair
    title: Sides and angles without a pair
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: choosing-and-linking-rules
    title: Choosing and linking rules
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: the-cosine-rule-with-unknowns
    title: The cosine rule with unknowns
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
