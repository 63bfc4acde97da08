title: Data and chance
summary: Read graphs, find averages, work out chances, and check what people say about data.
prerequisites:
  - fractions-and-percentages
collections:
  - slug: graphs-middles-and-chances
    title: Graphs, middles and chances
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: means-tables-and-trends
    title: Means, tables and trends
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: checking-what-data-shows
    title: Checking what data shows
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities:
      - practice-paper.yaml
