title: Meiosis and fertilisation
summary: Explain how sexual reproduction makes new combinations of alleles.
prerequisites:
  - dna-genes-and-alleles
collections:
  - slug: achieved
    title: Halving and joining
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: merit
    title: Three ways to shuffle alleles
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: Why shuffling matters
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
