title: Judging what to trust
summary: Tell fact from opinion, check who is behind a text, and decide which source to use.
prerequisites:
  - main-ideas
  - purpose-and-audience
collections:
  - slug: facts-opinions-and-sources
    title: Facts, opinions and sources
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: spotting-warning-signs
    title: Spotting warning signs
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: weighing-up-sources
    title: Weighing up sources
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities:
      - practice-paper.yaml
