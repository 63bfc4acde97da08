title: Word meanings
summary: Use clues to work out new words, words with two meanings, and sayings.
prerequisites:
  - finding-information
collections:
  - slug: clues-around-a-word
    title: Clues around a word
    grade: achieved
    activities:
      - achieved-notes.md
      - achieved-practice.yaml
  - slug: word-parts-and-double-meanings
    title: Word parts and double meanings
    grade: merit
    activities:
      - merit-notes.md
      - merit-practice.yaml
  - slug: sayings-and-feelings
    title: Sayings and feelings
    grade: excellence
    activities:
      - excellence-notes.md
      - excellence-practice.yaml
