title: Motion in a line
summary: Use graphs and the equations of motion for objects with constant acceleration.
prerequisites: []
collections:
  - slug: velocity-and-acceleration
    title: Velocity and acceleration
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - achieved-flashcards.yaml
  - slug: stages-and-free-fall
    title: Stages and free fall
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: reasoning-about-motion
    title: Reasoning about motion
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
