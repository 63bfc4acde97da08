title: Tangents, normals and parametric curves
summary: Find tangents and normals, and differentiate curves that are given by a parameter.
prerequisites: [derivatives-and-chain-rule, product-and-quotient-rules]
collections:
  - slug: three-kinds-of-gradient
    title: Three kinds of gradient
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: equations-of-tangents-and-normals
    title: Equations of tangents and normals
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: general-points-and-second-derivatives
    title: General points and second derivatives
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
