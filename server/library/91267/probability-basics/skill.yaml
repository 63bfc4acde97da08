title: Probability basics
summary: Find probabilities from outcomes and from data, combine events, and judge a claim about chance.
prerequisites: []
collections:
  - slug: chance-and-expected-number
    title: Chance and expected number
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml, achieved-flashcards.yaml]
  - slug: combining-events
    title: Combining events
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: reasoning-about-chance
    title: Reasoning about chance
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
