title: Related rates of change
summary: Use the chain rule to link the rates at which connected quantities change.
prerequisites: [derivatives-and-chain-rule, optimisation]
collections:
  - slug: linking-two-rates
    title: Linking two rates
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: longer-chains-of-rates
    title: Longer chains of rates
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: finding-the-relationship
    title: Finding the relationship
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities: [practice-paper.yaml]
