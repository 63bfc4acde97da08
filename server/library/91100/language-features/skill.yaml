title: Language features
summary: Recognise a writer’s choices of words, images and sentences, and explain what they do.
prerequisites: []
collections:
  - slug: features-and-their-effects
    title: Features and their effects
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
      - achieved-flashcards.yaml
  - slug: features-working-together
    title: Features working together
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: irony-and-implication
    title: Irony and implication
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
      - excellence-task.yaml
