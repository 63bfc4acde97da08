title: Limits and features of graphs
summary: Read limits, continuity and differentiability, and find stationary points, concavity and inflections.
prerequisites: [product-and-quotient-rules]
collections:
  - slug: limits-and-smoothness
    title: Limits and smoothness
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: concavity-and-inflection
    title: Concavity and inflection
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: conditions-on-a-curve
    title: Conditions on a curve
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
