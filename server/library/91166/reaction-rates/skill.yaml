title: Reaction rates
summary: Use collision theory to explain how concentration, surface area, temperature and catalysts change a rate.
prerequisites: []
collections:
  - slug: what-changes-a-rate
    title: What changes a rate
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - achieved-flashcards.yaml
  - slug: explaining-with-collisions
    title: Explaining with collisions
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: comparing-experiments
    title: Comparing experiments
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
