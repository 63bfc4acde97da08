title: 'Practice: subtext and change'
minutes: 12
ask: 5
questions:
  - slug: oil-subtext
    type: choice
    stem: |
      > “You’ll want to check the oil,” Dad said.
      >
      > “You checked it last night.”
      >
      > “It’s a long way to Dunedin.”
      >
      > He walked around the car again, kicking each tyre. Behind him the house had all its curtains open except mine. I had been ready to leave this town since I was twelve, and I had a speech about it.
      >
      > “Well,” he said. He patted the roof twice, the way he did with a cow he was sending to the sale.
      >
      > At Ōamaru I opened the glovebox for a tissue. Inside were a torch, a spare torch, and batteries for both. I sat there until the windows fogged.

      What is the subtext of Dad’s talk about the oil?
    options:
      - He knows that the car has a fault, and expects it to break down.
      - He is anxious, and can show love only through practical things.
      - He has been too busy to look at the car, and now feels guilty.
      - He is irritated, and wants the narrator to hurry up and leave.
    answer: 2
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
      - answer: 4
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
    hints:
      - The oil has been checked already. What else does he do twice?
    solution: He has checked the oil and circles the car “again”, so the car is not the real worry. “It’s a long way” is as near as he gets to saying that he will miss his child.
  - slug: leaving-stages
    type: ordering
    stem: |
      > “You’ll want to check the oil,” Dad said.
      >
      > “You checked it last night.”
      >
      > “It’s a long way to Dunedin.”
      >
      > He walked around the car again, kicking each tyre. Behind him the house had all its curtains open except mine. I had been ready to leave this town since I was twelve, and I had a speech about it.
      >
      > “Well,” he said. He patted the roof twice, the way he did with a cow he was sending to the sale.
      >
      > At Ōamaru I opened the glovebox for a tissue. Inside were a torch, a spare torch, and batteries for both. I sat there until the windows fogged.

      Put the narrator’s responses in the order in which the passage shows them.
    order:
      - Brushes off Dad’s fussing
      - Recalls a long wish to get away
      - Finds evidence of Dad’s care
      - Is too moved to drive on
    hints:
      - Find a quotation for each, and see where it falls.
    solution: “You checked it last night” brushes him off. “Ready to leave” recalls the wish. The torches show his care, and sitting “until the windows fogged” shows its effect.
  - slug: spare-torch
    type: choice
    stem: |
      > “You’ll want to check the oil,” Dad said.
      >
      > “You checked it last night.”
      >
      > “It’s a long way to Dunedin.”
      >
      > He walked around the car again, kicking each tyre. Behind him the house had all its curtains open except mine. I had been ready to leave this town since I was twelve, and I had a speech about it.
      >
      > “Well,” he said. He patted the roof twice, the way he did with a cow he was sending to the sale.
      >
      > At Ōamaru I opened the glovebox for a tissue. Inside were a torch, a spare torch, and batteries for both. I sat there until the windows fogged.

      How does the list of things in the glovebox develop the opening dialogue?
    options:
      - It repeats his nagging, which the narrator now finds insulting.
      - It tells us that he has packed two torches and some batteries.
      - It repeats his fussing, which the narrator now feels as love.
      - It reveals that he has secretly followed the narrator to Ōamaru.
    answer: 3
    mistakes:
      - answer: 1
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 2
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
      - answer: 4
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - How is a spare torch like a second oil check? Does the narrator react in the same way?
    solution: Both are more than is needed. At home the narrator answers back. Alone, faced with the same care, the narrator cannot move. Dad has stayed the same, but the narrator’s understanding has changed.
  - slug: roof-pat
    type: gaps
    stem: |
      > “You’ll want to check the oil,” Dad said.
      >
      > “You checked it last night.”
      >
      > “It’s a long way to Dunedin.”
      >
      > He walked around the car again, kicking each tyre. Behind him the house had all its curtains open except mine. I had been ready to leave this town since I was twelve, and I had a speech about it.
      >
      > “Well,” he said. He patted the roof twice, the way he did with a cow he was sending to the sale.
      >
      > At Ōamaru I opened the glovebox for a tissue. Inside were a torch, a spare torch, and batteries for both. I sat there until the windows fogged.

      Complete the analysis of Dad’s goodbye.
    text: |
      The single word “Well” shows that he [[1]].
      His pat on the roof borrows a gesture from [[2]].
      Together they show that his affection is [[3]].
    gaps:
      - type: choice
        options:
          - cannot voice his feelings
          - is in good health
          - has won the argument
        answer: 1
      - type: choice
        options:
          - the narrator’s speech
          - a childhood game
          - his working life
        answer: 3
      - type: choice
        options:
          - real but indirect
          - new and surprising
          - loud but false
        answer: 1
    hints:
      - When else does he pat something twice?
    solution: His speech runs out, so he uses the farewell he gives to animals he has raised. He pats the car instead of his child. The feeling is there, but it comes out sideways.
  - slug: evidence-of-change
    type: multiple-choice
    stem: |
      > “You’ll want to check the oil,” Dad said.
      >
      > “You checked it last night.”
      >
      > “It’s a long way to Dunedin.”
      >
      > He walked around the car again, kicking each tyre. Behind him the house had all its curtains open except mine. I had been ready to leave this town since I was twelve, and I had a speech about it.
      >
      > “Well,” he said. He patted the roof twice, the way he did with a cow he was sending to the sale.
      >
      > At Ōamaru I opened the glovebox for a tissue. Inside were a torch, a spare torch, and batteries for both. I sat there until the windows fogged.

      Choose the **two** quotations that together best show the change in the **narrator’s** feelings.
    options:
      - “kicking each tyre”
      - “until the windows fogged”
      - “He patted the roof twice”
      - “You’ll want to check the oil”
      - “ready to leave this town”
    answers:
      - 2
      - 5
    hints:
      - You need a before and an after, both about the same person.
    solution: “Ready to leave” shows eagerness to be gone. Sitting “until the windows fogged” shows the same person halted by feeling. The other quotations describe Dad.
  - slug: river-twice
    type: choice
    stem: |
      > On the way up, the river had chattered beside us, flashing its coins. Then, at the hut, Joel told me he was moving to Perth.
      >
      > We walked out the same way next morning. The river went on and on, like someone who has not noticed the mood in a room.

      How does the setting show a change in the narrator?
    options:
      - The water turns from shallow to flooded, as rain has fallen during the night.
      - The river is bright and lively throughout, as the friends are enjoying the trip.
      - The river is described with personification first, and then with a simile later.
      - The same sound turns from cheerful to tactless, as hurt alters how it is heard.
    answer: 4
    mistakes:
      - answer: 1
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 2
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 3
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
    hints:
      - Has the river changed? What happens between the two descriptions?
    solution: “Chattered” is friendly, while “went on and on” is wearing. The river talks in both. Only Joel’s news has come between, so the difference must be in the narrator.
