title: Mutations and proteins
summary: Predict how a change in a gene affects its protein and the phenotype.
prerequisites:
  - protein-synthesis
collections:
  - slug: achieved
    title: Kinds of gene mutation
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: merit
    title: From mutation to phenotype
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: Comparing mutations
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
