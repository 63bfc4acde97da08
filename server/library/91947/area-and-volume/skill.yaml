title: Area and volume
summary: Find surface areas and volumes of solids, convert units, and reason about scale.
prerequisites:
  - algebraic-manipulation
  - right-angled-triangles
collections:
  - slug: measuring-solids
    title: Measuring solids
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: composite-solids
    title: Composite solids
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: scale-and-general-results
    title: Scale and general results
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities:
      - practice-paper.yaml
