title: DNA, genes and alleles
summary: Link DNA, chromosomes, genes and alleles to the characteristics of an organism.
prerequisites: []
collections:
  - slug: achieved
    title: The language of genes
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - achieved-flashcards.yaml
  - slug: merit
    title: From bases to characteristics
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: What a phenotype can tell you
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
