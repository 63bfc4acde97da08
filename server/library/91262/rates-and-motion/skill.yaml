title: Rates of change and motion
summary: Use derivatives as rates, and move between displacement, velocity and acceleration.
prerequisites: [turning-points, anti-differentiation]
collections:
  - slug: rates-of-change
    title: Rates of change
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: linking-the-motion-equations
    title: Linking the motion equations
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: modelling-motion
    title: Modelling motion
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities: [practice-paper.yaml]
