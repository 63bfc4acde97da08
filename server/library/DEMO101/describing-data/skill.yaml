title: Describing data
summary: Summarise the centre, spread and shape of a set of data, and choose summaries that suit it.
prerequisites: []
collections:
  - slug: variables-and-centre
    title: Variables and centre
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml, achieved-flashcards.yaml]
  - slug: spread-and-outliers
    title: Spread and outliers
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: how-summaries-behave
    title: How summaries behave
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
