title: Study design
summary: Tell good samples from biased ones, and decide what a survey or an experiment can show.
prerequisites: [describing-data]
collections:
  - slug: populations-and-samples
    title: Populations and samples
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: bias-and-confounding
    title: Bias and confounding
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: what-a-study-can-show
    title: What a study can show
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml, excellence-task.yaml]
