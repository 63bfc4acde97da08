title: Two-way tables
summary: Read and build two-way tables, and use them to find conditional probabilities.
prerequisites: [probability-basics]
collections:
  - slug: reading-a-table
    title: Reading a table
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: conditional-probability
    title: Conditional probability
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: testing-claims-with-tables
    title: Testing claims with tables
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
