title: Equilibrium constants
summary: Describe dynamic equilibrium, and write, calculate and interpret equilibrium constants.
prerequisites:
  - reaction-rates
collections:
  - slug: equilibrium-and-its-constant
    title: Equilibrium and its constant
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: working-with-the-constant
    title: Working with the constant
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: is-it-at-equilibrium
    title: Is it at equilibrium?
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
