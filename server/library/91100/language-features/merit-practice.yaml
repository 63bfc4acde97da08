title: 'Practice: features working together'
minutes: 12
ask: 5
questions:
  - slug: squatted-swallowing
    type: choice
    stem: |
      > The new supermarket squatted at the end of our street, swallowing cars. Inside, it was always noon. Nothing there had a smell, not even the bread.
      >
      > Mr Naran’s dairy stayed open. It smelled of newsprint and ripe bananas and the rain on other people’s coats, and he knew who was sick and who was courting and who would have to pay on Thursday. Each morning he carried his sign out to the footpath and planted it like a flag. Each night he carried it in. We waved to him from the car.

      How do “squatted” and “swallowing” work together?
    options:
      - They make the supermarket a playful, welcoming giant.
      - They are two verbs that begin with the same sound.
      - They warn that the supermarket car park is dangerous.
      - They make the supermarket an ugly, greedy creature.
    answer: 4
    mistakes:
      - answer: 1
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 2
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 3
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
    hints:
      - Imagine something that does both. Would you like it?
    solution: “Squatted” suggests something heavy and unwelcome. “Swallowing” adds appetite. Together they make a beast that feeds on the street’s customers.
  - slug: smell-contrast
    type: choice
    stem: |
      > The new supermarket squatted at the end of our street, swallowing cars. Inside, it was always noon. Nothing there had a smell, not even the bread.
      >
      > Mr Naran’s dairy stayed open. It smelled of newsprint and ripe bananas and the rain on other people’s coats, and he knew who was sick and who was courting and who would have to pay on Thursday. Each morning he carried his sign out to the footpath and planted it like a flag. Each night he carried it in. We waved to him from the car.

      What idea does the writer build by contrasting the smells of the two shops?
    options:
      - One is hygienic, while the other is dirty and neglected.
      - One has no smell, while the other smells of bananas.
      - One sells stale food, while the other sells it fresh.
      - One is lifeless, while the other is full of local life.
    answer: 4
    mistakes:
      - answer: 1
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 2
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
      - answer: 3
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - What do “not even the bread” and “other people’s coats” add?
    solution: Bread should smell, so the supermarket seems unnatural. The dairy’s smells come from news, ripening fruit and neighbours, which make it seem alive.
  - slug: and-and
    type: gaps
    stem: |
      > The new supermarket squatted at the end of our street, swallowing cars. Inside, it was always noon. Nothing there had a smell, not even the bread.
      >
      > Mr Naran’s dairy stayed open. It smelled of newsprint and ripe bananas and the rain on other people’s coats, and he knew who was sick and who was courting and who would have to pay on Thursday. Each morning he carried his sign out to the footpath and planted it like a flag. Each night he carried it in. We waved to him from the car.

      Complete the analysis of the sentence that begins “It smelled”.
    text: |
      The repeated “and” makes the dairy seem [[1]].
      The list moves from smells to [[2]].
      So the shop’s real value lies in its [[3]].
    gaps:
      - type: choice
        options:
          - cold and orderly
          - rich with detail
          - nearly empty
        answer: 2
      - type: choice
        options:
          - customers’ lives
          - rival businesses
          - childhood games
        answer: 1
      - type: choice
        options:
          - relationships
          - low prices
          - long hours
        answer: 1
    hints:
      - Compare the first half of the sentence with the second.
    solution: The repeated “and” piles detail on detail. The list turns to what Mr Naran knows about people, even who cannot pay yet. He offers relationships as well as goods.
  - slug: quiet-defiance
    type: multiple-choice
    stem: |
      > The new supermarket squatted at the end of our street, swallowing cars. Inside, it was always noon. Nothing there had a smell, not even the bread.
      >
      > Mr Naran’s dairy stayed open. It smelled of newsprint and ripe bananas and the rain on other people’s coats, and he knew who was sick and who was courting and who would have to pay on Thursday. Each morning he carried his sign out to the footpath and planted it like a flag. Each night he carried it in. We waved to him from the car.

      Choose the **two** quotations that together best show Mr Naran’s determination not to give in.
    options:
      - “who was courting”
      - “planted it like a flag”
      - “it was always noon”
      - “We waved to him”
      - “stayed open”
    answers:
      - 2
      - 5
    hints:
      - Look for one plain statement and one image of holding ground.
    solution: “Stayed open” states that he carries on. The simile “planted it like a flag” turns that fact into a soldier’s defence of territory.
  - slug: from-the-car
    type: choice
    stem: |
      > The new supermarket squatted at the end of our street, swallowing cars. Inside, it was always noon. Nothing there had a smell, not even the bread.
      >
      > Mr Naran’s dairy stayed open. It smelled of newsprint and ripe bananas and the rain on other people’s coats, and he knew who was sick and who was courting and who would have to pay on Thursday. Each morning he carried his sign out to the footpath and planted it like a flag. Each night he carried it in. We waved to him from the car.

      How does the last sentence link with the first?
    options:
      - The wave proves that the family are still his loyal customers.
      - The short ending makes the reader want to find out much more.
      - The car shows that the family are moving to another town.
      - The car hints that the family now use the supermarket too.
    answer: 4
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 2
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
      - answer: 3
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - Where else in the passage are there cars?
    solution: The supermarket is “swallowing cars”, and the family pass Mr Naran in one. They like him, but they do not stop. The echo hints that they are part of his problem.
  - slug: hospital-boat
    type: choice
    stem: |
      > The old launch lay on the slipway with her ribs showing. Uncle Sione went over her slowly, tapping, listening, pressing his thumb into the soft places. Then he took off his glasses and asked us to sit down.

      Which analysis best links the details?
    options:
      - He acts like a doctor, so the boat’s decay feels like a loved one’s illness.
      - He is slow and thorough, so we can be sure that the boat will soon be afloat.
      - He is a trained doctor, so he has little idea how to mend a wooden boat.
      - He checks the boat with his hands, and then he asks the family to sit down.
    answer: 1
    mistakes:
      - answer: 2
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 3
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 4
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
    hints:
      - Who taps, listens and then asks a family to sit down?
    solution: “Ribs” makes the boat a patient. His tapping and listening become an examination, and the last sentence is how bad news begins. The extended comparison shows how much the boat matters.
