title: Right-angled triangles
summary: Use Pythagoras and trigonometry to find lengths and angles in two and three dimensions.
prerequisites:
  - algebraic-manipulation
  - geometric-reasoning
collections:
  - slug: pythagoras-and-the-three-ratios
    title: Pythagoras and the three ratios
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: linked-triangles
    title: Linked triangles
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: triangles-with-unknowns
    title: Triangles with unknowns
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
