title: Risk and relative risk
summary: Calculate risks, compare them with relative risk, and judge claims that use them.
prerequisites: [two-way-tables]
collections:
  - slug: absolute-risk
    title: Absolute risk
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: relative-risk
    title: Relative risk
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: judging-claims-about-risk
    title: Judging claims about risk
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml, excellence-task.yaml]
