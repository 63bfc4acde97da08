title: Tracking inheritance
summary: Follow alleles with Punnett squares, pedigree charts and DNA evidence.
prerequisites:
  - dna-genes-and-alleles
  - meiosis-and-fertilisation
collections:
  - slug: achieved
    title: Punnett squares
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: merit
    title: Reading family evidence
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: How sure can you be
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
