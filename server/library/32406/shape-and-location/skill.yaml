title: Shape and location
summary: Use maps, turns and plans, and work out how shapes flip, fold and fit.
prerequisites:
  - measurement-and-time
collections:
  - slug: directions-grids-and-solids
    title: Directions, grids and solids
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: scales-and-mirror-lines
    title: Scales and mirror lines
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: making-things-fit
    title: Making things fit
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
