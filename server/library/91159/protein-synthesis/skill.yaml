title: Protein synthesis
summary: Follow a gene through transcription and translation to a folded protein.
prerequisites:
  - nucleic-acids
collections:
  - slug: achieved
    title: Transcription and translation
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: merit
    title: Getting the sequence right
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: excellence
    title: Linking the two stages
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
