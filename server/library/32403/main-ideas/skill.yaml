title: Main ideas
summary: Work out what a text is mostly saying, and which details back it up.
prerequisites:
  - finding-information
collections:
  - slug: what-it-is-mostly-about
    title: What it is mostly about
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: summing-up-a-text
    title: Summing up a text
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: messages-and-points-of-view
    title: Messages and points of view
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
