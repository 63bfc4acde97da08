title: Variation in populations
summary: Explain how variation changes in a population, and why it matters for survival.
prerequisites:
  - mutation
  - meiosis-and-fertilisation
  - tracking-inheritance
collections:
  - slug: achieved
    title: Gene pools
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: merit
    title: Selection and chance
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: Managing variation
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
