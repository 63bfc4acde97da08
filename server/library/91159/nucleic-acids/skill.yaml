title: Nucleic acids and the genetic code
summary: Describe DNA and RNA, and explain how a sequence of bases codes for a protein.
prerequisites: []
collections:
  - slug: achieved
    title: DNA, RNA and proteins
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - achieved-flashcards.yaml
  - slug: merit
    title: How the code works
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: Reasoning about the code
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
