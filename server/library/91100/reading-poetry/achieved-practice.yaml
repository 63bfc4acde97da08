title: 'Practice: image, sound and line'
minutes: 8
ask: 5
questions:
  - slug: heron
    type: choice
    stem: |
      **Whitebaiting**

      > Before the sun, before the birds,\
      > my aunty takes her stand,\
      > a heron in a woollen coat,\
      > the long net in her hand.
      >
      > The river slips and sighs and slides.\
      > She does not shift or speak.\
      > She carries home a cup of glass\
      > with eyes. It took a week.

      What does the metaphor “a heron in a woollen coat” suggest about the aunty?
    options:
      - She is a still and patient hunter.
      - She is timid and ready to take flight.
      - She has brought a bird to the river.
      - She is someone we can easily picture.
    answer: 1
    mistakes:
      - answer: 2
        name: Picks a connotation that does not fit
        feedback: The word could suggest that elsewhere. Check it against the words around it here.
      - answer: 3
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 4
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - How does a heron catch fish? Look at the second stanza too.
    solution: A heron stands motionless in the shallows, watching. The aunty “does not shift or speak”, so she shares its patience and skill.
  - slug: river-sounds
    type: gaps
    stem: |
      **Whitebaiting**

      > Before the sun, before the birds,\
      > my aunty takes her stand,\
      > a heron in a woollen coat,\
      > the long net in her hand.
      >
      > The river slips and sighs and slides.\
      > She does not shift or speak.\
      > She carries home a cup of glass\
      > with eyes. It took a week.

      Complete the analysis of “The river slips and sighs and slides”.
    text: |
      The line uses [[1]].
      This makes the water sound [[2]].
    gaps:
      - type: choice
        options:
          - simile
          - hyperbole
          - sibilance
        answer: 3
      - type: choice
        options:
          - smooth and hushed
          - thick and stagnant
          - wild and violent
        answer: 1
    hints:
      - Say the line aloud. Which sound keeps returning?
    solution: The repeated *s* is sibilance. With these gentle verbs, it imitates water moving quietly past the unmoving aunty.
  - slug: cup-of-glass
    type: choice
    stem: |
      **Whitebaiting**

      > Before the sun, before the birds,\
      > my aunty takes her stand,\
      > a heron in a woollen coat,\
      > the long net in her hand.
      >
      > The river slips and sighs and slides.\
      > She does not shift or speak.\
      > She carries home a cup of glass\
      > with eyes. It took a week.

      What is the “cup of glass / with eyes”?
    options:
      - A small catch of tiny, see-through fish
      - A decorated tumbler found in the river
      - A trophy won in a fishing competition
      - A pile of broken bottles cleared from the net
    answer: 1
    mistakes:
      - answer: 2
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 3
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 4
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
    hints:
      - Use the title.
    solution: The title tells us she is catching whitebait. They are almost clear, apart from their eyes. “Glass” makes them seem delicate and precious, and a “cup” shows how few there are.
  - slug: before-before
    type: choice
    stem: |
      **Whitebaiting**

      > Before the sun, before the birds,\
      > my aunty takes her stand,\
      > a heron in a woollen coat,\
      > the long net in her hand.
      >
      > The river slips and sighs and slides.\
      > She does not shift or speak.\
      > She carries home a cup of glass\
      > with eyes. It took a week.

      What does the repetition in “Before the sun, before the birds” stress?
    options:
      - Her anger at having to get out of bed
      - The poet’s use of the same word twice
      - Her fear of being seen by other people
      - Her dedication in starting so early
    answer: 4
    mistakes:
      - answer: 1
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 2
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 3
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - The sun and the birds are both known for something.
    solution: The sun and birds are the usual signs of an early start, and she beats them both. Repeating “before” stresses her commitment.
  - slug: poem-terms
    type: matching
    stem: |
      **Whitebaiting**

      > Before the sun, before the birds,\
      > my aunty takes her stand,\
      > a heron in a woollen coat,\
      > the long net in her hand.
      >
      > The river slips and sighs and slides.\
      > She does not shift or speak.\
      > She carries home a cup of glass\
      > with eyes. It took a week.

      Match each piece of evidence to its term.
    pairs:
      - - “stand” and “hand”
        - Rhyme
      - - “a cup of glass / with eyes”, running over the line break
        - Enjambment
      - - The full stop in the middle of the last line
        - Caesura
      - - The river “sighs”
        - Personification
    hints:
      - One term is about running on, and one is about stopping.
    solution: “Stand” and “hand” rhyme. Enjambment delays the surprise of “with eyes”. The caesura sets apart “It took a week”. Sighing is human, so the river is personified.
  - slug: last-bus
    type: choice
    stem: |
      **Last bus**

      > A lit aquarium, it slides\
      > through streets of shuttered shops,\
      > with one tired nurse adrift inside\
      > who sways each time it stops.

      What does the aquarium image suggest about the nurse’s journey?
    options:
      - She seems to float, sealed off from the dark town.
      - She is travelling home through streets deep in water.
      - She is excited, like a child on a trip to see the fish.
      - She is riding on a bus that goes past closed shops.
    answer: 1
    mistakes:
      - answer: 2
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 3
        name: Picks a connotation that does not fit
        feedback: The word could suggest that elsewhere. Check it against the words around it here.
      - answer: 4
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
    hints:
      - Link “aquarium” with “adrift” and “sways”.
    solution: The bus is a bright glass box. “Adrift” and “sways” make the nurse move like something underwater, so she seems alone and dreamy with tiredness.
