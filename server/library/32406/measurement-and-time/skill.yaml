title: Measurement and time
summary: Change units, read timetables, and use length, area and volume to plan a job.
prerequisites:
  - number-and-money
collections:
  - slug: units-edges-and-clocks
    title: Units, edges and clocks
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: area-amounts-and-timetables
    title: Area, amounts and timetables
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: planning-a-job
    title: Planning a job
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
