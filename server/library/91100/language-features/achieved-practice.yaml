title: 'Practice: features and their effects'
minutes: 8
ask: 5
questions:
  - slug: woolshed-features
    type: matching
    stem: |
      > By four o’clock the woolshed was an oven. The old press groaned and complained in its corner. Sweat slid off the shearers, and the ewes went down the chute like peeled potatoes. Only Marama kept her pace. Catch, drag, shear, release. When the motor stopped at last, she stayed bent for a moment, as if standing up were a language she had not spoken since childhood.

      Match each quotation to its main feature.
    pairs:
      - - “the woolshed was an oven”
        - Metaphor
      - - “groaned and complained”
        - Personification
      - - “like peeled potatoes”
        - Simile
      - - “Sweat slid”
        - Alliteration
    hints:
      - Only one of the two comparisons uses *like*.
    solution: Calling the shed an oven is a metaphor. Complaining is human, so the press is personified. The comparison with *like* is a simile. “Sweat slid” repeats an opening sound.
  - slug: peeled-potatoes
    type: choice
    stem: |
      > By four o’clock the woolshed was an oven. The old press groaned and complained in its corner. Sweat slid off the shearers, and the ewes went down the chute like peeled potatoes. Only Marama kept her pace. Catch, drag, shear, release. When the motor stopped at last, she stayed bent for a moment, as if standing up were a language she had not spoken since childhood.

      What does “like peeled potatoes” suggest about the ewes?
    options:
      - They are being fattened up for the table.
      - They are easy for the reader to imagine.
      - They are pale and bare without their wool.
      - They are still caked in dirt from the paddock.
    answer: 3
    mistakes:
      - answer: 1
        name: Picks a connotation that does not fit
        feedback: The word could suggest that elsewhere. Check it against the words around it here.
      - answer: 2
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
      - answer: 4
        name: Picks a connotation that does not fit
        feedback: The word could suggest that elsewhere. Check it against the words around it here.
    hints:
      - What has just been taken off the ewes, and what comes off a potato?
    solution: A peeled potato has lost its outer layer, and is white and smooth. The simile carries that look across to the newly shorn ewes.
  - slug: four-verbs
    type: choice
    stem: |
      > By four o’clock the woolshed was an oven. The old press groaned and complained in its corner. Sweat slid off the shearers, and the ewes went down the chute like peeled potatoes. Only Marama kept her pace. Catch, drag, shear, release. When the motor stopped at last, she stayed bent for a moment, as if standing up were a language she had not spoken since childhood.

      What is the effect of “Catch, drag, shear, release”?
    options:
      - Its broken rhythm shows that she is panicking.
      - It is a list that is made up of four verbs.
      - It shows her teaching the others to shear.
      - Its even beat copies her steady routine.
    answer: 4
    mistakes:
      - answer: 1
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 2
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 3
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
    hints:
      - Read the sentence just before it.
    solution: Marama has “kept her pace”. Four verbs, with nothing between them, sound like actions repeated without any wasted movement.
  - slug: standing-up
    type: choice
    stem: |
      > By four o’clock the woolshed was an oven. The old press groaned and complained in its corner. Sweat slid off the shearers, and the ewes went down the chute like peeled potatoes. Only Marama kept her pace. Catch, drag, shear, release. When the motor stopped at last, she stayed bent for a moment, as if standing up were a language she had not spoken since childhood.

      What does the comparison in the last sentence show?
    options:
      - She has forgotten the language of her childhood.
      - She has hated shearing since she was a small child.
      - Long hours of bending make standing feel strange.
      - The writer wants to make the ending more interesting.
    answer: 3
    mistakes:
      - answer: 1
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 2
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 4
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - How does it feel to try something you have not done for years?
    solution: A language you have not used for years comes back slowly and awkwardly. Marama has been bent over for so long that straightening up is just as hard.
  - slug: sound-word
    type: text
    stem: |
      > Dad lowered the last crayfish pot over the side. The rope ran out through his gloves, the float hit the water with a plop, and we turned for home.

      Type the one word that is an example of onomatopoeia.
    answer: plop
    alsoAccept:
      - a plop
      - '"plop"'
    mistakes:
      - answer: hit
        name: Confuses two language features
        feedback: That names an action. Look for a word that imitates a noise.
    hints:
      - Which word sounds like the noise that it names?
    solution: “Plop” imitates a small object dropping into water. Such a slight sound makes the end of the job feel calm.
  - slug: loaded-verb
    type: gaps
    stem: |
      > Aunty Rose asked who had left the gate open. My brother slunk out to the washhouse.

      Complete the analysis.
    text: |
      The word “slunk” is a [[1]].
      It suggests that he feels [[2]].
    gaps:
      - type: choice
        options:
          - simile
          - noun
          - verb
        answer: 3
      - type: choice
        options:
          - guilty
          - proud
          - furious
        answer: 1
    hints:
      - Replace “slunk” with “walked”. What is lost?
    solution: “Slunk” is a verb. It means moved quietly to avoid notice, like a dog in trouble, so we infer that he left the gate open and feels guilty.
