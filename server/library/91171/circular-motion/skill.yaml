title: Circular motion
summary: Find the speed, acceleration and force for an object moving steadily in a circle.
prerequisites:
  - forces-and-torque
collections:
  - slug: moving-in-a-circle
    title: Moving in a circle
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: from-period-to-force
    title: From period to force
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: changing-the-circle
    title: Changing the circle
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
