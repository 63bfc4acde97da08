title: The area of a triangle
summary: Find areas from two sides and the angle between them, and work backwards from an area.
prerequisites: []
collections:
  - slug: two-sides-and-an-angle
    title: Two sides and an angle
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - flashcards.yaml
  - slug: working-backwards-from-an-area
    title: Working backwards from an area
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: reasoning-about-area
    title: Reasoning about area
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
