title: Writing a response
summary: Turn a close reading into a clear, connected and perceptive written answer.
prerequisites:
  - reading-prose
  - reading-poetry
  - reading-non-fiction
collections:
  - slug: point-evidence-explanation
    title: Point, evidence, explanation
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: building-a-convincing-answer
    title: Building a convincing answer
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: writing-with-insight
    title: Writing with insight
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
  - slug: practice-paper
    title: Practice paper
    grade: excellence
    activities:
      - practice-paper.yaml
