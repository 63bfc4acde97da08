title: Reading non-fiction
summary: Work out a writer’s purpose and audience, and analyse how an argument and a voice are built.
prerequisites:
  - language-features
collections:
  - slug: purpose-and-audience
    title: Purpose and audience
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: following-an-argument
    title: Following an argument
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: the-writer-behind-the-voice
    title: The writer behind the voice
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
