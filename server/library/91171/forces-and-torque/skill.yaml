title: Forces and torque
summary: Combine and resolve forces, and use torques to solve equilibrium problems.
prerequisites:
  - motion-in-a-line
collections:
  - slug: net-force-and-torque
    title: Net force and torque
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: components-and-equilibrium
    title: Components and equilibrium
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: tipping-points-and-slopes
    title: Tipping points and slopes
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
