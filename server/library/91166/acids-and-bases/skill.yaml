title: Acids and bases
summary: Describe proton transfer, and explain the properties of strong and weak acids, bases and salts.
prerequisites:
  - reaction-rates
  - equilibrium-constants
collections:
  - slug: proton-transfer
    title: Proton transfer
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: strength-and-properties
    title: Strength and properties
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: identifying-solutions
    title: Identifying solutions
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
