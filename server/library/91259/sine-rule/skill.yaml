title: The sine rule
summary: Find sides and angles from an opposite pair, and decide when two triangles are possible.
prerequisites:
  - triangle-area
collections:
  - slug: opposite-pairs
    title: Opposite pairs
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: chains-with-the-sine-rule
    title: Chains with the sine rule
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: the-ambiguous-case
    title: The ambiguous case
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
