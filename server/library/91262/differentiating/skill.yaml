title: Differentiating polynomials
summary: Find the gradient function of a polynomial, and use it to find unknown coefficients.
prerequisites: []
collections:
  - slug: the-power-rule
    title: The power rule
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml, achieved-flashcards.yaml]
  - slug: rearranging-first
    title: Rearranging first
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: reasoning-with-letters
    title: Reasoning with letters
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml]
