title: Finding information
summary: Find the facts you need in notices, tables and messages.
prerequisites: []
collections:
  - slug: finding-one-fact
    title: Finding one fact
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - achieved-flashcards.yaml
  - slug: putting-facts-together
    title: Putting facts together
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: using-more-than-one-text
    title: Using more than one text
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
