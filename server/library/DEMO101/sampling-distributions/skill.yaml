title: Sampling distributions
summary: Describe how means and proportions vary from sample to sample, and use the central limit theorem.
prerequisites: [describing-data, study-design]
collections:
  - slug: standard-error
    title: Standard error
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: the-central-limit-theorem
    title: The central limit theorem
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: planning-for-precision
    title: Planning for precision
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
