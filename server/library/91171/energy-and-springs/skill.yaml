title: Energy and springs
summary: Calculate work, power and stored energy, and follow energy from one form to another.
prerequisites:
  - forces-and-torque
  - momentum
collections:
  - slug: work-energy-and-springs
    title: Work, energy and springs
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: conserving-energy
    title: Conserving energy
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: accounting-for-energy
    title: Accounting for energy
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities:
      - practice-paper.yaml
