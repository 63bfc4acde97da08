title: Probability trees
summary: Use trees for events that happen in stages, with and without replacement.
prerequisites: [probability-basics, two-way-tables]
collections:
  - slug: following-the-branches
    title: Following the branches
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: changing-chances
    title: Changing chances
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: working-back-through-a-tree
    title: Working back through a tree
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
