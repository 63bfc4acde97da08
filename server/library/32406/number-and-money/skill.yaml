title: Number and money
summary: Work out costs, change and pay, and use numbers to choose the better deal.
prerequisites: []
collections:
  - slug: choosing-the-right-sum
    title: Choosing the right sum
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - achieved-flashcards.yaml
  - slug: budgets-and-rounding
    title: Budgets and rounding
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: finding-the-better-deal
    title: Finding the better deal
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
