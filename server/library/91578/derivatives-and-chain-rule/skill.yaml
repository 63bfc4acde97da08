title: Derivatives and the chain rule
summary: Differentiate powers, exponentials, logarithms and trigonometric functions, including one inside another.
prerequisites: []
collections:
  - slug: new-functions-and-the-chain-rule
    title: New functions and the chain rule
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml, achieved-flashcards.yaml]
  - slug: longer-chains
    title: Longer chains
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: equations-with-derivatives
    title: Equations with derivatives
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
