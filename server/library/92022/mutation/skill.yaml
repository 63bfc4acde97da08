title: Mutation
summary: Explain where new alleles come from, and when they are passed on.
prerequisites:
  - dna-genes-and-alleles
collections:
  - slug: achieved
    title: Where new alleles come from
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: merit
    title: Which mutations are inherited
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: Judging a mutation
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
