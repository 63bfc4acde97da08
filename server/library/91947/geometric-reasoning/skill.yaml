title: Geometric reasoning
summary: Find angles and lengths with reasons, using parallel lines, polygons, circles and similar shapes.
prerequisites:
  - linear-relationships
collections:
  - slug: angle-rules
    title: Angle rules
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: similar-shapes-and-circles
    title: Similar shapes and circles
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: geometric-proof
    title: Geometric proof
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
