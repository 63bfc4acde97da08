title: 'Practice: shape and shift'
minutes: 12
ask: 5
questions:
  - slug: find-the-turn
    type: choice
    stem: |
      **Door frame**

      > Each birthday, Mum would stand me at the door,\
      > heels to the wood, a book flat on my head,\
      > and rule me off in pencil. Up I went,\
      > a ladder building itself rung by rung,\
      > impatient for the ceiling and the sky.
      >
      > Today the agent says to paint it out.\
      > Buyers, he says, prefer a neutral home.
      >
      > So Mum, who reaches only to my chin,\
      > kneels with the brush, and starts at two years old,\
      > and takes her time, and I am slowly\
      > gone.
      >
      > One coat, the tin says. She will give it one.\
      > In certain lights, you’ll see me climbing still.

      Which words mark the turn from memory to the present?
    options:
      - “Today the agent says”
      - “Each birthday, Mum would”
      - “Up I went”
      - “In certain lights”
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
      - Find where the tense first changes.
    solution: “Today” and the present tense “says” end the memory. The new stanza brings in an outsider who sees the marks as a flaw.
  - slug: ladder-returns
    type: choice
    stem: |
      **Door frame**

      > Each birthday, Mum would stand me at the door,\
      > heels to the wood, a book flat on my head,\
      > and rule me off in pencil. Up I went,\
      > a ladder building itself rung by rung,\
      > impatient for the ceiling and the sky.
      >
      > Today the agent says to paint it out.\
      > Buyers, he says, prefer a neutral home.
      >
      > So Mum, who reaches only to my chin,\
      > kneels with the brush, and starts at two years old,\
      > and takes her time, and I am slowly\
      > gone.
      >
      > One coat, the tin says. She will give it one.\
      > In certain lights, you’ll see me climbing still.

      How does “climbing still” develop the earlier image of the ladder?
    options:
      - The speaker is up a ladder, so that the ceiling can be painted.
      - The child is wiped out, so nothing of the past is left in the house.
      - The eager child is recalled, so the past survives its covering.
      - The metaphor is used again, so it is called an extended metaphor.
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
      - What were the rungs made of, and what will one coat of paint do to them?
    solution: The pencil marks were the rungs of a child’s growth. Under thin paint they will still show, so the returning image turns an ending about loss into one about what lasts.
  - slug: gone-alone
    type: gaps
    stem: |
      **Door frame**

      > Each birthday, Mum would stand me at the door,\
      > heels to the wood, a book flat on my head,\
      > and rule me off in pencil. Up I went,\
      > a ladder building itself rung by rung,\
      > impatient for the ceiling and the sky.
      >
      > Today the agent says to paint it out.\
      > Buyers, he says, prefer a neutral home.
      >
      > So Mum, who reaches only to my chin,\
      > kneels with the brush, and starts at two years old,\
      > and takes her time, and I am slowly\
      > gone.
      >
      > One coat, the tin says. She will give it one.\
      > In certain lights, you’ll see me climbing still.

      Complete the analysis of the third stanza.
    text: |
      The repeated “and” makes the painting seem [[1]].
      The line “gone” is surrounded by blank space, like the [[2]].
      Together they make a small job feel like [[3]].
    gaps:
      - type: choice
        options:
          - quick and careless
          - slow and reluctant
          - loud and angry
        answer: 2
      - type: choice
        options:
          - agent’s advice
          - painted-out frame
          - crowded pencil marks
        answer: 2
      - type: choice
        options:
          - starting a career
          - winning an argument
          - losing a childhood
        answer: 3
    hints:
      - Read the stanza at the speed that its commas ask for.
    solution: Each “and” draws out the task, as Mum “takes her time”. Then the line shrinks to one word in white space. Since it is “I” who am gone, the marks stand for the speaker’s childhood.
  - slug: agent-voice
    type: choice
    stem: |
      **Door frame**

      > Each birthday, Mum would stand me at the door,\
      > heels to the wood, a book flat on my head,\
      > and rule me off in pencil. Up I went,\
      > a ladder building itself rung by rung,\
      > impatient for the ceiling and the sky.
      >
      > Today the agent says to paint it out.\
      > Buyers, he says, prefer a neutral home.
      >
      > So Mum, who reaches only to my chin,\
      > kneels with the brush, and starts at two years old,\
      > and takes her time, and I am slowly\
      > gone.
      >
      > One coat, the tin says. She will give it one.\
      > In certain lights, you’ll see me climbing still.

      What is achieved by setting the agent’s stanza against the first?
    options:
      - His smooth sales talk shows that he is cheating the family.
      - His flat sales talk shows up how personal the marks are.
      - His warm advice shows that he shares in the family’s sorrow.
      - His instruction tells us that the door frame is to be painted.
    answer: 2
    mistakes:
      - answer: 1
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 4
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
    hints:
      - Compare “neutral” with “impatient for the ceiling and the sky”.
    solution: The first stanza is full of touch, imagery and energy. The agent’s two lines have none. “Neutral home” is almost a contradiction, because the marks are what made the house a home.
  - slug: mum-reluctant
    type: multiple-choice
    stem: |
      **Door frame**

      > Each birthday, Mum would stand me at the door,\
      > heels to the wood, a book flat on my head,\
      > and rule me off in pencil. Up I went,\
      > a ladder building itself rung by rung,\
      > impatient for the ceiling and the sky.
      >
      > Today the agent says to paint it out.\
      > Buyers, he says, prefer a neutral home.
      >
      > So Mum, who reaches only to my chin,\
      > kneels with the brush, and starts at two years old,\
      > and takes her time, and I am slowly\
      > gone.
      >
      > One coat, the tin says. She will give it one.\
      > In certain lights, you’ll see me climbing still.

      Choose the **two** quotations that together suggest Mum does not want the marks to disappear.
    options:
      - “a book flat on my head”
      - “prefer a neutral home”
      - “takes her time”
      - “reaches only to my chin”
      - “She will give it one”
    answers:
      - 3
      - 5
    hints:
      - Look at how she does the job, and how much paint she uses.
    solution: She paints slowly, and does no more than the tin requires, so the marks will show through. She obeys the agent while quietly resisting him.
  - slug: quake-form
    type: choice
    stem: |
      **Fault**

      > We had a shelf for every cup,\
      > a hook for every key.\
      > We wound the clock and washed things up\
      > and always ate at three.
      >
      > Then the ground
      >
      > shrugged.

      How does the form support the meaning?
    options:
      - Rhyme and beat stay regular all through, so the family seems secure.
      - Four rhyming lines come first, and then there are two very short ones.
      - Lines of different lengths help the poem to flow and hold our interest.
      - Rhyme and beat build an orderly life, then collapse as the quake hits.
    answer: 4
    mistakes:
      - answer: 1
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 2
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 3
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - Tap the beat. When can you no longer do it?
    solution: The first stanza is as tidy as the house. The earthquake breaks that pattern into scattered words, and “shrugged” shows how little the family’s order matters to the ground.
