title: Product and quotient rules
summary: Differentiate products and quotients, and factorise the result to solve problems.
prerequisites: [derivatives-and-chain-rule]
collections:
  - slug: the-two-rules
    title: The two rules
    grade: achieved
    activities: [achieved-notes.md, achieved-practice.yaml]
  - slug: factorising-and-solving
    title: Factorising and solving
    grade: merit
    activities: [merit-notes.md, merit-practice.yaml]
  - slug: general-results
    title: General results
    grade: excellence
    activities: [excellence-notes.md, excellence-practice.yaml, excellence-task.yaml]
