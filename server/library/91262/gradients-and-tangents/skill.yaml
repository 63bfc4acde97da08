title: Gradients and tangents
summary: Find the gradient at a point, the point with a given gradient, and the equation of a tangent.
prerequisites: [differentiating]
collections:
  - slug: the-gradient-at-a-point
    title: The gradient at a point
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: equations-of-tangents
    title: Equations of tangents
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: unknown-points-of-contact
    title: Unknown points of contact
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
