title: Correlation and regression
summary: Fit and interpret a straight line, check its residuals, and know the limits of its predictions.
prerequisites: [describing-data, confidence-intervals, hypothesis-tests]
collections:
  - slug: reading-a-fitted-line
    title: Reading a fitted line
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: fitting-the-line
    title: Fitting the line
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: trusting-the-model
    title: Trusting the model
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
  - { slug: practice-paper, title: Practice paper, grade: excellence, activities: [practice-paper.yaml] }
