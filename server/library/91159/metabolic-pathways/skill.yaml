title: Metabolic pathways
summary: Explain how genes control chains of reactions, and predict the effects of a blocked step.
prerequisites:
  - protein-synthesis
  - mutations
collections:
  - slug: achieved
    title: Genes, enzymes and pathways
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: merit
    title: Explaining a blocked pathway
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: Working out a pathway
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
