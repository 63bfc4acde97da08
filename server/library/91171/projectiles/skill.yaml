title: Projectiles
summary: Treat horizontal and vertical motion separately to predict the flight of a projectile.
prerequisites:
  - motion-in-a-line
  - forces-and-torque
collections:
  - slug: two-motions-at-once
    title: Two motions at once
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: height-and-range
    title: Height and range
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: will-it-clear-the-bar
    title: Will it clear the bar?
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
