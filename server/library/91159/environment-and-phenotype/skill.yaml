title: Environment and phenotype
summary: Explain how genotype and environment act together to produce a phenotype.
prerequisites:
  - mutations
  - metabolic-pathways
collections:
  - slug: achieved
    title: Same genes, different results
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: merit
    title: How the environment acts
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: Separating genes from environment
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
