title: Momentum and impulse
summary: Use conservation of momentum for collisions, and link force to change in momentum.
prerequisites:
  - forces-and-torque
collections:
  - slug: momentum-and-its-changes
    title: Momentum and its changes
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: collisions-and-rebounds
    title: Collisions and rebounds
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: safety-and-elastic-collisions
    title: Safety and elastic collisions
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
