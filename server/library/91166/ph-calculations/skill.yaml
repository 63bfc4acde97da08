title: pH calculations
summary: Move between pH, hydronium and hydroxide concentrations for strong acids and bases.
prerequisites:
  - acids-and-bases
collections:
  - slug: using-the-ph-scale
    title: Using the pH scale
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: finding-the-ph-of-a-base
    title: Finding the pH of a base
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: reasoning-with-ph
    title: Reasoning with pH
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities:
      - practice-paper.yaml
