title: 'Practice: character and setting'
minutes: 8
ask: 5
questions:
  - slug: counting-cards
    type: choice
    stem: |
      > Losa got to the hall forty minutes early and read the fire notice twice. The other speakers arrived in blazers, with parents. She pulled her sleeve down over the place where her cuff had been mended.
      >
      > The stage waited at the far end, high and bare as a wharf. She counted her cue cards. Nine. She counted them again.
      >
      > Then the back door banged, and there was Dad, still in his orange vest, tiptoeing enormously between the chairs. Losa let go of her sleeve.

      What does Losa’s counting of her cards reveal?
    options:
      - She has lost one of them on the way.
      - She checks the number of them twice.
      - She is bored by such an easy contest.
      - She is nervous and needs reassurance.
    answer: 4
    mistakes:
      - answer: 1
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
      - answer: 2
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
    hints:
      - Does she really need to count them again?
    solution: She already knows there are nine. Like arriving early and rereading the notice, the needless action shows nerves.
  - slug: self-conscious
    type: choice
    stem: |
      > Losa got to the hall forty minutes early and read the fire notice twice. The other speakers arrived in blazers, with parents. She pulled her sleeve down over the place where her cuff had been mended.
      >
      > The stage waited at the far end, high and bare as a wharf. She counted her cue cards. Nine. She counted them again.
      >
      > Then the back door banged, and there was Dad, still in his orange vest, tiptoeing enormously between the chairs. Losa let go of her sleeve.

      Which quotation best shows that Losa is self-conscious about how she looks?
    options:
      - “pulled her sleeve down”
      - “read the fire notice twice”
      - “forty minutes early”
      - “counted them again”
    answer: 1
    mistakes:
      - answer: 2
        name: Chooses evidence that does not fit the point
        feedback: Those words are in the text, but they show something else. Reread the point you must prove.
      - answer: 3
        name: Chooses evidence that does not fit the point
        feedback: Those words are in the text, but they show something else. Reread the point you must prove.
      - answer: 4
        name: Chooses evidence that does not fit the point
        feedback: Those words are in the text, but they show something else. Reread the point you must prove.
    hints:
      - Find the moment when she hides something.
    solution: She “pulled her sleeve down” to hide a mended cuff, just after she sees the others’ blazers. The other details show general nerves.
  - slug: stage-as-wharf
    type: choice
    stem: |
      > Losa got to the hall forty minutes early and read the fire notice twice. The other speakers arrived in blazers, with parents. She pulled her sleeve down over the place where her cuff had been mended.
      >
      > The stage waited at the far end, high and bare as a wharf. She counted her cue cards. Nine. She counted them again.
      >
      > Then the back door banged, and there was Dad, still in his orange vest, tiptoeing enormously between the chairs. Losa let go of her sleeve.

      What does “high and bare as a wharf” suggest about how Losa sees the stage?
    options:
      - It is a relaxing place, like a summer holiday.
      - It has been built at the edge of the harbour.
      - It is an exposed place with nowhere to hide.
      - It is a place that the reader can picture well.
    answer: 3
    mistakes:
      - answer: 1
        name: Picks a connotation that does not fit
        feedback: The word could suggest that elsewhere. Check it against the words around it here.
      - answer: 2
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 4
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - Use the two adjectives, and her mood.
    solution: A wharf is open on all sides and ends in a drop. “High and bare” shows that she expects to feel alone and exposed.
  - slug: whose-view
    type: gaps
    stem: |
      > Losa got to the hall forty minutes early and read the fire notice twice. The other speakers arrived in blazers, with parents. She pulled her sleeve down over the place where her cuff had been mended.
      >
      > The stage waited at the far end, high and bare as a wharf. She counted her cue cards. Nine. She counted them again.
      >
      > Then the back door banged, and there was Dad, still in his orange vest, tiptoeing enormously between the chairs. Losa let go of her sleeve.

      Complete the description of the point of view.
    text: |
      The passage is told in the [[1]] person.
      We see the hall as [[2]] sees it.
    gaps:
      - type: choice
        options:
          - first
          - second
          - third
        answer: 3
      - type: choice
        options:
          - a rival speaker
          - Losa
          - Dad
        answer: 2
    hints:
      - Look at the pronouns, and at who notices things.
    solution: The narrator says “she”, so this is third person. It is limited to what Losa notices, which lets us share her nerves.
  - slug: hall-clues
    type: matching
    stem: |
      > Losa got to the hall forty minutes early and read the fire notice twice. The other speakers arrived in blazers, with parents. She pulled her sleeve down over the place where her cuff had been mended.
      >
      > The stage waited at the far end, high and bare as a wharf. She counted her cue cards. Nine. She counted them again.
      >
      > Then the back door banged, and there was Dad, still in his orange vest, tiptoeing enormously between the chairs. Losa let go of her sleeve.

      Match each detail to what it suggests.
    pairs:
      - - “in blazers, with parents”
        - The others seem to have advantages
      - - “still in his orange vest”
        - He has come straight from work
      - - “tiptoeing enormously”
        - He is trying, clumsily, not to disturb anyone
      - - “let go of her sleeve”
        - Shame has loosened its hold
    hints:
      - For each detail, ask why the writer bothered to include it.
    solution: The blazers and parents are what Losa lacks at first. “Still” shows that Dad has not stopped to change. “Enormously” makes his care comic. When she releases the sleeve, she stops hiding the mend.
  - slug: empty-bach
    type: choice
    stem: |
      > Nobody had opened the bach since Nana died. Her jandals waited side by side at the door. On the table lay a jigsaw, with all of the sea done and none of the sky.

      What does the unfinished jigsaw suggest?
    options:
      - She had grown to dislike her holidays at the bach.
      - Her life stopped in the middle of ordinary things.
      - The weather outside the bach is turning cloudy.
      - She did the sea pieces, but not the sky pieces.
    answer: 2
    mistakes:
      - answer: 1
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 3
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 4
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
    hints:
      - Link the jigsaw with the first sentence and the waiting jandals.
    solution: Both the jandals and the jigsaw were left by someone who expected to come back. The setting shows an interrupted life, without naming anyone’s grief.
