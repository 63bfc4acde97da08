title: Shifting an equilibrium
summary: Predict and explain how concentration, pressure, temperature and catalysts affect an equilibrium.
prerequisites:
  - equilibrium-constants
collections:
  - slug: which-way-does-it-shift
    title: Which way does it shift?
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: explaining-what-you-see
    title: Explaining what you see
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: evidence-and-compromise
    title: Evidence and compromise
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
