title: Reading poetry
summary: Read a poem’s images, sounds and shape, and follow its feelings as they turn.
prerequisites:
  - language-features
collections:
  - slug: image-sound-and-line
    title: Image, sound and line
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: shape-and-shift
    title: Shape and shift
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: holding-two-meanings
    title: Holding two meanings
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
