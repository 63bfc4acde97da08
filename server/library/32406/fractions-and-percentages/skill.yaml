title: Fractions and percentages
summary: Find parts of an amount, work with sales and mixes, and test claims about percentages.
prerequisites:
  - number-and-money
collections:
  - slug: parts-of-an-amount
    title: Parts of an amount
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: sales-gst-and-mixes
    title: Sales, GST and mixes
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: testing-claims
    title: Testing claims
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
