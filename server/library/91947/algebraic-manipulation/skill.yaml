title: Algebraic manipulation
summary: Expand, factorise, simplify and rearrange expressions, and use algebra to prove results.
prerequisites: []
collections:
  - slug: expanding-and-factorising
    title: Expanding and factorising
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - flashcards.yaml
  - slug: fractions-and-formulae
    title: Fractions and formulae
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: proving-with-algebra
    title: Proving with algebra
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
