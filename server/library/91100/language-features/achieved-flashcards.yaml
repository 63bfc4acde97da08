type: flashcards
title: 'Flashcards: language features'
minutes: 5
text: Say your answer before you turn each card.
cards:
  - front: Simile
    back: 'A comparison using *like* or *as*: “fog like wet wool”.'
  - front: Metaphor
    back: 'Calls one thing another: “the road was a river”.'
  - front: Personification
    back: 'Gives human qualities to something that is not human: “the gate sulked”.'
  - front: Connotation
    back: The feelings and ideas that come with a word. Compare *slender* and *scrawny*.
  - front: Onomatopoeia
    back: 'A word that imitates a sound: *clank*.'
  - front: Alliteration
    back: 'Repeated opening sounds: “bare brown boards”.'
  - front: Hyperbole
    back: 'Deliberate exaggeration: “a mile of homework”.'
  - front: Minor sentence
    back: 'An incomplete sentence, often with no verb: “No reply.”'
  - front: Tone
    back: The writer’s or speaker’s attitude to the subject.
  - front: Syntax
    back: 'The way sentences are built: their length, order and pattern.'
  - front: Euphemism
    back: 'A gentle word for a harsh fact: “let go” for “sacked”.'
  - front: Irony
    back: A gap between what is said or expected, and what is meant or happens.
