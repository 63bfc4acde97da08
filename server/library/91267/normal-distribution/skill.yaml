title: The normal distribution
summary: Find probabilities and cut-off values with a normal model, and judge whether the model fits.
prerequisites: [probability-basics, probability-trees]
collections:
  - slug: areas-under-the-curve
    title: Areas under the curve
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: ranges-and-cut-offs
    title: Ranges and cut-offs
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: finding-and-judging-a-model
    title: Finding and judging a model
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
  - { slug: practice-paper, title: Practice paper, grade: excellence, activities: [practice-paper.yaml] }
