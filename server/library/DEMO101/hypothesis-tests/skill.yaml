title: Hypothesis tests
summary: Test a claim about a mean or a proportion, and say what a p-value does and does not show.
prerequisites: [sampling-distributions, confidence-intervals]
collections:
  - slug: hypotheses-and-p-values
    title: Hypotheses and p-values
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: carrying-out-a-test
    title: Carrying out a test
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: errors-and-power
    title: Errors and power
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml, excellence-task.yaml]
