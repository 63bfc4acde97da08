title: Purpose and audience
summary: Work out why a text was written, who it is for, and how the writer gets a point across.
prerequisites:
  - main-ideas
  - word-meanings
collections:
  - slug: why-it-was-written
    title: Why it was written
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: who-it-is-for
    title: Who it is for
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: how-writers-win-you-over
    title: How writers win you over
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
