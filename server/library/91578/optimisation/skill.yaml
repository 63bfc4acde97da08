title: Optimisation
summary: Form a model, find its greatest or least value, and justify the result.
prerequisites: [product-and-quotient-rules, features-of-graphs]
collections:
  - slug: optimising-a-given-model
    title: Optimising a given model
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: forming-the-model
    title: Forming the model
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: optimising-in-general
    title: Optimising in general
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml, excellence-task.yaml]
