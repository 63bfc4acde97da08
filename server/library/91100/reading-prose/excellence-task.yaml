type: task
title: 'Task: the interpreter'
minutes: 20
text: Write 200 to 300 words, then mark your answer against the guide. A reading that differs from the model answer can earn any grade, if the text supports it.
questions:
  - slug: interpreter
    type: written
    stem: |
      > At parent interviews I did the translating.
      >
      > “Min is capable,” said Mr Doyle, “but she’s stopped handing things in.”
      >
      > “He says I’m capable,” I told my mother.
      >
      > She nodded. She had changed out of her bakery whites in the car, and there was still flour in the crease of her ear.
      >
      > “Frankly, she seems exhausted. Is she working before school?”
      >
      > “He says I’m a hard worker.”
      >
      > My mother thanked him, in English, twice. All the way home the wipers said what they had to say. I thought I had done rather well.
      >
      > Next morning nobody knocked at four. I woke in full daylight. Downstairs, I could hear one person lifting the trays that take two.

      Analyse how the writer presents the relationship between Min and her mother.
    guide:
      - grade: Achieved
        criteria: Explains how a quoted detail, such as Min’s changed translation, shows something about the relationship.
      - grade: Merit
        criteria: Links dialogue, detail and the ending to show that each is protecting the other, and that Min’s understanding changes.
      - grade: Excellence
        criteria: Offers a supported insight, such as the irony that the mother has understood all along, or that their silence is both loving and costly.
    hints:
      - What does Min believe her mother has understood? What does the last paragraph show?
    solution: |
      The writer presents a mother and daughter who protect each other by saying nothing. At first Min seems to hold the power, since she controls the translation. Dropping “stopped handing things in” looks like simple self-interest. But she then notices “flour in the crease of her ear”, a tender detail that shows how hard her mother has tried to look ready. When Min turns “exhausted” into “a hard worker”, we see that she is also sparing her mother guilt.

      The first-person narration lets us share Min’s mistake. She thinks she has “done rather well”, yet her mother answers “in English”, a hint that she follows more than Min supposes. In the car only the wipers “said what they had to say”. The personification draws attention to the two people who do not.

      The ending reverses their roles. “Nobody knocked at four” reveals that the mother understood, and her reply is an action. She lets Min keep her lie, just as Min tried to let her keep her pride. But “one person lifting the trays that take two” makes us hear the cost. The burden has only moved. In a story about translation, the most important message needs no words, and the writer leaves us unsure whether to admire this silence or wish that one of them would break it.
