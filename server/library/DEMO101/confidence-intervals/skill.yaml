title: Confidence intervals
summary: Build and interpret intervals for means, proportions and differences, and plan a sample size.
prerequisites: [sampling-distributions]
collections:
  - slug: estimate-and-margin
    title: Estimate and margin
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: intervals-from-data
    title: Intervals from data
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: planning-and-comparing
    title: Planning and comparing
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
