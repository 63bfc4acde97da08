type: paper
title: Practice paper
minutes: 60
text: 'There are three texts: a story, a poem and a speech. Each is printed again with every question about it. Leave about half of your time for the two written answers.'
questions:
  - slug: paper-cork
    type: choice
    stem: |
      > Uncle Ray’s shed was a museum of things that might come in handy. Jars of bent nails lined the sill. When the doctor said he should move somewhere smaller, we came with a skip, and he stood in the doorway like a cork.
      >
      > “That’s a good hinge,” he said, of every hinge.
      >
      > We worked round him. By three o’clock he had stopped arguing, and sat on an apple box with his hands hanging between his knees. I held up a wooden thing with one wheel.
      >
      > “What’s this even for?”
      >
      > “Nothing, now,” he said. “You were going to be four.”
      >
      > I put it in the car, under my coat, where my mother would not see it. It might come in handy.

      What does “like a cork” suggest about Uncle Ray?
    options:
      - He is blocking the way to keep things in.
      - He is in the mood for a family celebration.
      - He is floating along without any worries.
      - He is a character who is easy to imagine.
    answer: 1
    mistakes:
      - answer: 2
        name: Picks a connotation that does not fit
        feedback: The word could suggest that elsewhere. Check it against the words around it here.
      - answer: 3
        name: Picks a connotation that does not fit
        feedback: The word could suggest that elsewhere. Check it against the words around it here.
      - answer: 4
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - Where is he standing, and what does a cork do?
    solution: A cork stops a bottle. In the doorway, he is trying to stop his belongings from being taken out.
    grade: achieved
    schedule: Explains what a simile shows about a character.
  - slug: paper-features
    type: matching
    stem: |
      **Low tide**

      > The sea has gone out like a mother\
      > who says she’ll only be a minute.\
      > The boats lie on their elbows in the mud.\
      > Each pool holds its breath, with one crab in it.
      >
      > I used to think that this was loss:\
      > the stink, the ribs, the rubbish on display.\
      > But only now can anyone walk across\
      > to the island. It was joined on all the way.

      Match each quotation to its main feature.
    pairs:
      - - “like a mother”
        - Simile
      - - “lie on their elbows”
        - Personification
      - - “the stink, the ribs, the rubbish”
        - Listing
      - - “loss” and “across”
        - Rhyme
    hints:
      - Look for a comparison with *like*, and for a human body part.
    solution: “Like a mother” is a simile. Elbows make the boats human. Three ugly things form a list, and “loss” rhymes with “across”.
    grade: achieved
    schedule: Identifies language features in a poem.
  - slug: paper-purpose
    type: choice
    stem: |
      **From an invented prizegiving speech**

      > Year 13s, you have been told to follow your passion. I followed mine, and it turned out to be going to Palmerston North to sell photocopiers.
      >
      > Passion is a fine thing. Some of you have one, and I wish you joy of it. But most of you are sitting there like people at a baggage carousel, watching everyone else’s future come round and wondering whether yours was put on the plane.
      >
      > So pick up something. Pick up anything that needs carrying. I became a nurse because they were short of nurses, and somewhere in the ninth year, at four in the morning, holding a stranger’s hand, I looked down and saw my name on the label.

      What is the speaker’s main purpose?
    options:
      - To recruit students for a career in nursing
      - To warn students never to have any passions
      - To reassure students who have no clear plan
      - To amuse students with tales of selling things
    answer: 3
    mistakes:
      - answer: 1
        name: Misjudges the purpose or audience
        feedback: Look at who is spoken to, and what the writer wants from them by the end.
      - answer: 2
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 4
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
    hints:
      - Who are “most of you”?
    solution: The speech turns to those still “wondering” about their future, and tells them that they can start anywhere. Nursing is only the example.
    grade: achieved
    schedule: Identifies the purpose of a speech for its audience.
  - slug: paper-evidence
    type: choice
    stem: |
      > Uncle Ray’s shed was a museum of things that might come in handy. Jars of bent nails lined the sill. When the doctor said he should move somewhere smaller, we came with a skip, and he stood in the doorway like a cork.
      >
      > “That’s a good hinge,” he said, of every hinge.
      >
      > We worked round him. By three o’clock he had stopped arguing, and sat on an apple box with his hands hanging between his knees. I held up a wooden thing with one wheel.
      >
      > “What’s this even for?”
      >
      > “Nothing, now,” he said. “You were going to be four.”
      >
      > I put it in the car, under my coat, where my mother would not see it. It might come in handy.

      Which quotation best supports the point that Uncle Ray comes to feel defeated?
    options:
      - “a museum of things that might come in handy”
      - “That’s a good hinge”
      - “his hands hanging between his knees”
      - “he stood in the doorway”
    answer: 3
    mistakes:
      - answer: 1
        name: Chooses evidence that does not fit the point
        feedback: Those words are in the text, but they show something else. Reread the point you must prove.
      - answer: 2
        name: Chooses evidence that does not fit the point
        feedback: Those words are in the text, but they show something else. Reread the point you must prove.
      - answer: 4
        name: Chooses evidence that does not fit the point
        feedback: Those words are in the text, but they show something else. Reread the point you must prove.
    hints:
      - Look at his body after he stops arguing.
    solution: His hanging hands are idle and limp, which shows that he has given up. The other quotations show his collecting or his resistance.
    grade: achieved
    schedule: Selects evidence that supports a point.
  - slug: paper-pool
    type: choice
    stem: |
      **Low tide**

      > The sea has gone out like a mother\
      > who says she’ll only be a minute.\
      > The boats lie on their elbows in the mud.\
      > Each pool holds its breath, with one crab in it.
      >
      > I used to think that this was loss:\
      > the stink, the ribs, the rubbish on display.\
      > But only now can anyone walk across\
      > to the island. It was joined on all the way.

      What mood does “Each pool holds its breath” create?
    options:
      - A noisy, playful excitement
      - A tense, hushed waiting
      - A bitter, lasting anger
      - A warm, sleepy comfort
    answer: 2
    mistakes:
      - answer: 1
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 4
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
    hints:
      - When do people hold their breath?
    solution: People hold their breath while they wait anxiously. The pools are still, like children listening for the “mother” to come back.
    grade: achieved
    schedule: Explains the mood that an image creates.
  - slug: paper-turn
    type: gaps
    stem: |
      **Low tide**

      > The sea has gone out like a mother\
      > who says she’ll only be a minute.\
      > The boats lie on their elbows in the mud.\
      > Each pool holds its breath, with one crab in it.
      >
      > I used to think that this was loss:\
      > the stink, the ribs, the rubbish on display.\
      > But only now can anyone walk across\
      > to the island. It was joined on all the way.

      Complete the analysis of how the poem develops.
    text: |
      The first stanza presents low tide as a kind of [[1]].
      The speaker’s view turns at [[2]].
      The ending shows that the same emptiness also [[3]].
    gaps:
      - type: choice
        options:
          - invasion
          - abandonment
          - celebration
        answer: 2
      - type: choice
        options:
          - “the stink”
          - “But only now”
          - “Each pool”
        answer: 2
      - type: choice
        options:
          - destroys the island
          - traps the walkers
          - reveals a connection
        answer: 3
    hints:
      - Find the word that signals a contrast.
    solution: The departing mother and stranded boats suggest being left. “But only now” turns the poem, and the bare mud becomes a path that was always there.
    grade: merit
    schedule: Links imagery and structure to trace a change in a poem.
  - slug: paper-carousel
    type: choice
    stem: |
      **From an invented prizegiving speech**

      > Year 13s, you have been told to follow your passion. I followed mine, and it turned out to be going to Palmerston North to sell photocopiers.
      >
      > Passion is a fine thing. Some of you have one, and I wish you joy of it. But most of you are sitting there like people at a baggage carousel, watching everyone else’s future come round and wondering whether yours was put on the plane.
      >
      > So pick up something. Pick up anything that needs carrying. I became a nurse because they were short of nurses, and somewhere in the ninth year, at four in the morning, holding a stranger’s hand, I looked down and saw my name on the label.

      How does the last sentence develop the image of the baggage carousel?
    options:
      - A bag lost on a flight is, after nine years, returned to the speaker.
      - A future meant for someone else leaves the speaker feeling cheated.
      - A load picked up by chance proves, in time, to be the speaker’s own.
      - A simile in one paragraph is continued as a metaphor in the next one.
    answer: 3
    mistakes:
      - answer: 1
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 2
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 4
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
    hints:
      - What does a name on a luggage label tell you?
    solution: The students are waiting for a future marked as theirs. The speaker just picked one up, and found the “label” years later. The extended image shows that a calling can grow out of useful work.
    grade: merit
    schedule: Explains how an extended image develops an argument.
  - slug: paper-wheel
    type: choice
    stem: |
      > Uncle Ray’s shed was a museum of things that might come in handy. Jars of bent nails lined the sill. When the doctor said he should move somewhere smaller, we came with a skip, and he stood in the doorway like a cork.
      >
      > “That’s a good hinge,” he said, of every hinge.
      >
      > We worked round him. By three o’clock he had stopped arguing, and sat on an apple box with his hands hanging between his knees. I held up a wooden thing with one wheel.
      >
      > “What’s this even for?”
      >
      > “Nothing, now,” he said. “You were going to be four.”
      >
      > I put it in the car, under my coat, where my mother would not see it. It might come in handy.

      Why is “You were going to be four” the turning point?
    options:
      - It reveals that the junk holds his love, which changes the narrator’s view.
      - It reveals that he has lost his memory, which confirms the doctor’s advice.
      - It reveals that he bears a grudge, which makes the narrator want to leave.
      - It comes after the narrator holds up a wooden thing and asks what it is for.
    answer: 1
    mistakes:
      - answer: 2
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 4
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
    hints:
      - Who was the wooden thing for? Compare what the narrator does before and after.
    solution: We infer that it was a toy he began for the narrator’s birthday. The careless “What’s this even for?” gives way to hiding it under a coat, as rubbish becomes evidence of love.
    grade: merit
    schedule: Connects dialogue and action to explain a turning point.
  - slug: paper-trust
    type: multiple-choice
    stem: |
      **From an invented prizegiving speech**

      > Year 13s, you have been told to follow your passion. I followed mine, and it turned out to be going to Palmerston North to sell photocopiers.
      >
      > Passion is a fine thing. Some of you have one, and I wish you joy of it. But most of you are sitting there like people at a baggage carousel, watching everyone else’s future come round and wondering whether yours was put on the plane.
      >
      > So pick up something. Pick up anything that needs carrying. I became a nurse because they were short of nurses, and somewhere in the ninth year, at four in the morning, holding a stranger’s hand, I looked down and saw my name on the label.

      Choose the **two** statements that explain how the speaker wins trust before giving advice.
    options:
      - The mention of Palmerston North shows off wide travel, so the speaker seems worldly.
      - The photocopier joke admits a disappointment, so the speaker does not seem superior.
      - “Year 13s” sets a stern tone, so the students are frightened into paying attention.
      - “Passion is a fine thing” grants the usual view, so the challenge to it seems fair.
      - “I wish you joy of it” promises success, so the students feel sure of their plans.
    answers:
      - 2
      - 4
    hints:
      - Look for self-mockery and for a concession.
    solution: The joke at the speaker’s own expense lowers the students’ guard. The concession then shows fairness. Both prepare them to accept the imperative “pick up something”.
    grade: merit
    schedule: Explains how humour and concession work together on an audience.
  - slug: paper-handy
    type: choice
    stem: |
      > Uncle Ray’s shed was a museum of things that might come in handy. Jars of bent nails lined the sill. When the doctor said he should move somewhere smaller, we came with a skip, and he stood in the doorway like a cork.
      >
      > “That’s a good hinge,” he said, of every hinge.
      >
      > We worked round him. By three o’clock he had stopped arguing, and sat on an apple box with his hands hanging between his knees. I held up a wooden thing with one wheel.
      >
      > “What’s this even for?”
      >
      > “Nothing, now,” he said. “You were going to be four.”
      >
      > I put it in the car, under my coat, where my mother would not see it. It might come in handy.

      Which is the most perceptive reading of the last sentence?
    options:
      - By borrowing his excuse, the narrator shows that talk of usefulness can be a cover for love.
      - By finding a use for the object, the narrator shows that Ray was right to be so practical.
      - By copying his words, the narrator makes one more joke at the expense of a foolish old man.
      - By saving the object, the narrator shows that we should all recycle more of our belongings.
    answer: 1
    mistakes:
      - answer: 2
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 4
        name: Swaps the idea for a general moral
        feedback: That is a ready-made lesson. Look for the idea that these details build.
    hints:
      - Where have you met these words before? Could the object really be useful?
    solution: The phrase began as a joke about Ray’s hoarding. A one-wheeled toy is useless, so when the narrator repeats it we hear what it may have meant all along. The narrator has inherited both his attachment and his way of hiding it.
    grade: excellence
    schedule: Interprets an echoed phrase to reach an insight about the whole text.
  - slug: paper-poem-response
    type: written
    stem: |
      **Low tide**

      > The sea has gone out like a mother\
      > who says she’ll only be a minute.\
      > The boats lie on their elbows in the mud.\
      > Each pool holds its breath, with one crab in it.
      >
      > I used to think that this was loss:\
      > the stink, the ribs, the rubbish on display.\
      > But only now can anyone walk across\
      > to the island. It was joined on all the way.

      Analyse how the poet explores the experience of loss. Write about 200 words.
    guide:
      - grade: Achieved
        criteria: Quotes a feature, and explains what it shows about loss.
      - grade: Merit
        criteria: Links imagery and structure to trace the change from abandonment to discovery.
      - grade: Excellence
        criteria: Offers a supported insight, such as that loss reveals connections which fullness hid, while its ugliness remains real.
    hints:
      - What can be seen, and done, only when the water has gone?
    solution: |
      The poet suggests that loss, without ceasing to hurt, can uncover connections that we never knew we had. The opening simile makes the sea “a mother / who says she’ll only be a minute”. This is a child’s view of absence, in which a promise is not quite trusted. The boats “on their elbows” and the pool that “holds its breath” extend that helpless waiting, and “one crab” in each pool makes everyone seem alone.

      The list “the stink, the ribs, the rubbish on display” adds shame, since grief exposes what we would rather keep covered. But “I used to think” has already put this view in the past, and “But only now” turns the poem. The enjambment of “walk across / to the island” carries us over a gap, just as the mud does.

      An island is the usual symbol of isolation, so the plain discovery that it “was joined on all the way” overturns the first stanza. It was the full tide, the time of comfort, that made things look separate. The poet does not take back the stink, and the path lies through it. “Anyone” can walk there, which implies that low times may be when other people can finally reach us.
    grade: excellence
    schedule: Analyses a poem’s idea perceptively, with linked evidence.
  - slug: paper-speech-response
    type: written
    stem: |
      **From an invented prizegiving speech**

      > Year 13s, you have been told to follow your passion. I followed mine, and it turned out to be going to Palmerston North to sell photocopiers.
      >
      > Passion is a fine thing. Some of you have one, and I wish you joy of it. But most of you are sitting there like people at a baggage carousel, watching everyone else’s future come round and wondering whether yours was put on the plane.
      >
      > So pick up something. Pick up anything that needs carrying. I became a nurse because they were short of nurses, and somewhere in the ninth year, at four in the morning, holding a stranger’s hand, I looked down and saw my name on the label.

      Analyse how the speaker challenges a common belief about choosing a future. Write about 200 words.
    guide:
      - grade: Achieved
        criteria: Quotes a technique, and explains how it challenges the advice to follow a passion.
      - grade: Merit
        criteria: Links humour, concession and the extended image to show how the argument is built for its audience.
      - grade: Excellence
        criteria: Offers a supported insight, such as that the speech moves attention from the self to others’ needs, or that identity follows commitment.
    hints:
      - Follow the luggage image to the end. Why “needs carrying”, and why “the ninth year”?
    solution: |
      The speaker argues that a calling is made through service, not found in advance. The opening takes the cliché “follow your passion” literally, and trails it to “Palmerston North to sell photocopiers”. The anticlimax punctures the advice, and shows the students an adult who can admit to a wrong turn.

      After conceding that passion is “a fine thing”, the speaker names a private fear. The simile of the “baggage carousel” captures the anxiety of watching others claim their lives. It also exposes what is wrong with the belief: it leaves people standing still, sure that only one bag can be theirs.

      The imperatives “pick up something. Pick up anything” break that stillness. The important words are “needs carrying”, which quietly replace the question of what I want with the question of what others need. The speaker’s own reason, “they were short of nurses”, is deliberately unromantic. The last sentence then delays its reward through “the ninth year” and “four in the morning”, so that listeners wait as the speaker did. The “name on the label” appears only while “holding a stranger’s hand”. The speech does promise something like passion after all, but suggests that we find out who we are when we are attending to someone else.
    grade: excellence
    schedule: Analyses a speech’s argument perceptively, with linked evidence.
