title: 'Practice: writing with insight'
minutes: 12
ask: 5
questions:
  - slug: lights-thesis
    type: choice
    stem: |
      **Improvements**

      > The town has put in brighter lights\
      > to keep us safe from harm.\
      > Now I can see my neighbour’s gate,\
      > his dog, his new alarm,
      >
      > and every crack along the path,\
      > and who is in which cars.\
      > I’ve never seen so much before.\
      > I used to see the stars.

      The question is “Analyse how the poet presents change.” Which thesis is the most perceptive?
    options:
      - Because the lights reveal more, they give the speaker a welcome sense of safety and belonging.
      - Although the lights reveal more, they shrink the speaker’s world from wonder to watchfulness.
      - Through masterful and evocative imagery, the poet powerfully conveys a wealth of deep ideas.
      - Since all technology is harmful, people everywhere should return to a simpler way of living.
    answer: 2
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
      - answer: 4
        name: Swaps the idea for a general moral
        feedback: That is a ready-made lesson. Look for the idea that these details build.
    hints:
      - Which one holds a tension that you could prove from the words?
    solution: The poem sets seeing “so much” against losing the stars, and what is now seen is alarms and other people’s business. The thesis names both the gain and the deeper loss.
  - slug: push-further
    type: choice
    stem: |
      **Improvements**

      > The town has put in brighter lights\
      > to keep us safe from harm.\
      > Now I can see my neighbour’s gate,\
      > his dog, his new alarm,
      >
      > and every crack along the path,\
      > and who is in which cars.\
      > I’ve never seen so much before.\
      > I used to see the stars.

      A student writes: *The list of things that the speaker can see shows how bright the lights are.* Which addition deepens this most?
    options:
      - It includes a gate, a dog, an alarm, the cracks in the path and the people in their cars.
      - Yet it includes an “alarm” and “who is in which cars”, as if safety has bred suspicion.
      - Yet bright lights can be annoying, as I know from the one outside my bedroom window.
      - It includes a “dog” and an “alarm”, which proves that the neighbour is a criminal.
    answer: 2
    mistakes:
      - answer: 1
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
      - answer: 3
        name: Gives an opinion instead of analysis
        feedback: That judges the text or its topic. Your job is to explain how the writing works.
      - answer: 4
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - What do the things in the list have in common?
    solution: Gates, dogs and alarms keep people out, and the speaker has begun watching the neighbours. Noticing the kind of thing listed reveals that the lights have not made anyone feel safer.
  - slug: awkward-detail
    type: choice
    stem: |
      **Improvements**

      > The town has put in brighter lights\
      > to keep us safe from harm.\
      > Now I can see my neighbour’s gate,\
      > his dog, his new alarm,
      >
      > and every crack along the path,\
      > and who is in which cars.\
      > I’ve never seen so much before.\
      > I used to see the stars.

      A student’s thesis is *The speaker can see nothing since the change.* They then notice “I’ve never seen so much before”. Which revision uses that line best?
    options:
      - The speaker sees a greater number of things, and so has no regrets.
      - The speaker sees a greater number of things, but things of less worth.
      - The speaker sees nothing at all, and that one line can be left aside.
      - The speaker is losing the power of sight, but is too proud to say so.
    answer: 2
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 4
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - Keep what is true in the line, and read it with the one after it.
    solution: The line is true in quantity. The next line makes it ironic, since cracks and cars have replaced stars. The awkward detail leads to a sharper thesis.
  - slug: earned-ending
    type: choice
    stem: |
      **Improvements**

      > The town has put in brighter lights\
      > to keep us safe from harm.\
      > Now I can see my neighbour’s gate,\
      > his dog, his new alarm,
      >
      > and every crack along the path,\
      > and who is in which cars.\
      > I’ve never seen so much before.\
      > I used to see the stars.

      The question is “Analyse how the poet presents change.” Which closing sentence reaches a wider idea while staying with the poem?
    options:
      - By leaving “the stars” until last, the poet suggests that we count what progress costs only afterwards.
      - By writing about “the stars”, the poet reminds us that we should all aim high and follow our dreams.
      - In conclusion, the poet uses rhyme, listing, repetition and a title to present the idea of change.
      - In conclusion, councils around New Zealand ought to spend far less of our money on street lighting.
    answer: 1
    mistakes:
      - answer: 2
        name: Swaps the idea for a general moral
        feedback: That is a ready-made lesson. Look for the idea that these details build.
      - answer: 3
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 4
        name: Gives an opinion instead of analysis
        feedback: That judges the text or its topic. Your job is to explain how the writing works.
    hints:
      - Look for a wider idea that depends on a choice the poet made.
    solution: The loss is mentioned only after all the gains, so the poem’s order copies the way we notice such costs too late. The idea grows from the structure.
  - slug: deepening
    type: ordering
    stem: |
      **Improvements**

      > The town has put in brighter lights\
      > to keep us safe from harm.\
      > Now I can see my neighbour’s gate,\
      > his dog, his new alarm,
      >
      > and every crack along the path,\
      > and who is in which cars.\
      > I’ve never seen so much before.\
      > I used to see the stars.

      Order these comments from the least developed to the most perceptive.
    order:
      - The poem has a regular rhyme and beat.
      - The regular rhyme and beat make the speaker sound content.
      - The contented rhyme and beat set us up, so the sad last line is a shock.
      - The beat stays contented even in the sad last line, implying that a great loss can slip by as smoothly as any improvement.
    hints:
      - Move from naming, to explaining, to linking, to drawing an insight.
    solution: The comments first name a feature, then give its effect, then link it with the ending. The most perceptive one finds an idea about change in the mismatch between sound and sense.
  - slug: exact-claim
    type: gaps
    stem: |
      **Improvements**

      > The town has put in brighter lights\
      > to keep us safe from harm.\
      > Now I can see my neighbour’s gate,\
      > his dog, his new alarm,
      >
      > and every crack along the path,\
      > and who is in which cars.\
      > I’ve never seen so much before.\
      > I used to see the stars.

      Complete the sentence so that it is insightful but does not claim too much.
    text: |
      The title “Improvements” [[1]] the town’s official view.
      By the end it has become [[2]].
      The poet therefore questions [[3]].
    gaps:
      - type: choice
        options:
          - proves the truth of
          - seems to echo
          - angrily rejects
        answer: 2
      - type: choice
        options:
          - irrelevant
          - literal
          - ironic
        answer: 3
      - type: choice
        options:
          - how we measure progress
          - why criminals offend
          - whether lights give light
        answer: 1
    hints:
      - Read the title before the poem, and again after it.
    solution: At first the title sounds like a council notice. After the loss of the stars it is ironic. The lights do work, so the real question is what we count as better.
