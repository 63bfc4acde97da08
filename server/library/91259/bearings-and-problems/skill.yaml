title: Bearings and problems
summary: Turn journeys and surveys into triangles, and choose and link the rules that solve them.
prerequisites:
  - sine-rule
  - cosine-rule
  - radians-and-sectors
collections:
  - slug: working-with-bearings
    title: Working with bearings
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: journeys-with-a-turn
    title: Journeys with a turn
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: planning-a-solution
    title: Planning a solution
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities:
      - practice-paper.yaml
