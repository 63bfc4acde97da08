title: Radians, arcs and sectors
summary: Measure angles in radians, and find arc lengths and the areas of sectors and segments.
prerequisites:
  - triangle-area
  - cosine-rule
collections:
  - slug: radians-arcs-and-sectors
    title: Radians, arcs and sectors
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - flashcards.yaml
  - slug: segments-and-chords
    title: Segments and chords
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: modelling-with-sectors
    title: Modelling with sectors
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
