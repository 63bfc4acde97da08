type: task
title: 'Task: a full response'
minutes: 20
text: Write 200 to 300 words, then mark your answer against the guide. A reading that differs from the model answer can earn any grade, if the text supports it.
questions:
  - slug: last-ferryman
    type: written
    stem: |
      > On the day the bridge opened, Wiki ran the ferry as usual. She coiled the rope. She wiped the seats. Upstream there was a brass band, and the cars went over in a bright string, forty seconds from bank to bank.
      >
      > Her crossing took eleven minutes. In eleven minutes she had seen quarrels run out of fuel. She had seen two proposals and most of a birth. People who would not nod in the street had sat knee to knee, holding each other’s shopping, while the river pushed at them all alike.
      >
      > At five, the mayor came down to say that the two sides of the town were connected at last.
      >
      > “That’ll be nice,” said Wiki.

      Analyse how the writer presents the effects of progress. Begin with a thesis, and use evidence from across the passage.
    guide:
      - grade: Achieved
        criteria: Makes a relevant point, supports it with a quotation, and explains how the words show an effect of progress.
      - grade: Merit
        criteria: Sustains one argument, linking evidence such as the two crossing times, the list of memories and the closing dialogue.
      - grade: Excellence
        criteria: Develops an insight through close reading, such as the two meanings of “connected”, or the idea that delay had a value that nobody measured.
    hints:
      - What does the mayor mean by “connected”? What might Wiki mean by it?
    solution: |
      Although the bridge joins the town’s two banks, the writer suggests that it will separate its people, because the delay it removes was what brought them together.

      At first progress looks attractive. The “brass band” and the “bright string” of cars are festive, while Wiki’s short, plain sentences of work, “She coiled the rope. She wiped the seats”, seem left behind. Yet cars on a string are like beads, close together but each sealed off, and no people are visible in them.

      The second paragraph, in contrast, is crowded with people. Against “forty seconds”, the repeated “eleven minutes” should be a weakness, but the writer fills those minutes with quarrels, proposals and “most of a birth”, as if whole lives fitted inside them. Passengers sit “knee to knee” while the river pushes “at them all alike”. The ferry made them equal and briefly dependent on one another, which none of them would have chosen.

      This makes the mayor’s “connected at last” ironic. He means roads, and cannot see that he is announcing the end of a deeper connection. Wiki’s understated “That’ll be nice” lets him keep his mistake, and its future tense hints that she is still waiting to be convinced. By giving her no protest, the writer suggests why such losses go unopposed: time saved is easy to count, but what happened in that time is not.
