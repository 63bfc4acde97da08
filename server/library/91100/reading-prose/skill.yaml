title: Reading prose
summary: Infer character, follow a turning point, and see more than a narrator tells you.
prerequisites:
  - language-features
collections:
  - slug: character-and-setting
    title: Character and setting
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: subtext-and-change
    title: Subtext and change
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: reading-past-the-narrator
    title: Reading past the narrator
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
