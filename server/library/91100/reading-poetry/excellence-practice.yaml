title: 'Practice: holding two meanings'
minutes: 12
ask: 5
questions:
  - slug: pocketknife
    type: choice
    stem: |
      **Night class**

      > They took it from my koro at the school gate,\
      > like a pocketknife. He was told\
      > he could have it back at the end of the day.
      >
      > It has been a long day.
      >
      > Now, Tuesday nights, in the same room,\
      > I fold my knees beneath a child’s desk\
      > and sign for it. It’s rusted shut.\
      > I work each vowel with my thumb.
      >
      > On Sunday I try a sentence on him.\
      > He looks out at the hedge so long\
      > I think I’ve cut him.
      >
      > Then, not turning round,\
      > he corrects me.

      The “it” of this poem is te reo Māori, and a koro is a grandfather. What makes the pocketknife a rich image for the language?
    options:
      - It is a personal, useful thing that those in power treated as a danger.
      - It is a harmful thing that the school was sensible to keep from children.
      - It is a cheap little thing that a boy could easily replace with another.
      - It is a real weapon that Koro was caught carrying through the school gate.
    answer: 1
    mistakes:
      - answer: 2
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Picks a connotation that does not fit
        feedback: The word could suggest that elsewhere. Check it against the words around it here.
      - answer: 4
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
    hints:
      - What is a pocketknife to its owner? What is it to the person who confiscates it?
    solution: To its owner it is an everyday tool, carried close. To the school it is a threat. The image holds both views, and exposes the wrong of confiscating a language as if it were an object.
  - slug: long-day
    type: choice
    stem: |
      **Night class**

      > They took it from my koro at the school gate,\
      > like a pocketknife. He was told\
      > he could have it back at the end of the day.
      >
      > It has been a long day.
      >
      > Now, Tuesday nights, in the same room,\
      > I fold my knees beneath a child’s desk\
      > and sign for it. It’s rusted shut.\
      > I work each vowel with my thumb.
      >
      > On Sunday I try a sentence on him.\
      > He looks out at the hedge so long\
      > I think I’ve cut him.
      >
      > Then, not turning round,\
      > he corrects me.

      The poem is about te reo Māori. Why might the poet set “It has been a long day” alone?
    options:
      - The plain statement tells us that the speaker is tired after a day at work.
      - The weary understatement makes us measure a promise broken for decades.
      - The light joke assures us that the loss no longer matters much to anybody.
      - The single line adds some variety to the layout and catches the reader’s eye.
    answer: 2
    mistakes:
      - answer: 1
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 4
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - Which “day” is meant, and how long has it lasted?
    solution: The language was to be returned “at the end of the day”. Two generations later, it has not been. An everyday sigh carries a lifetime’s loss, and the space around it makes us wait too.
  - slug: same-room
    type: choice
    stem: |
      **Night class**

      > They took it from my koro at the school gate,\
      > like a pocketknife. He was told\
      > he could have it back at the end of the day.
      >
      > It has been a long day.
      >
      > Now, Tuesday nights, in the same room,\
      > I fold my knees beneath a child’s desk\
      > and sign for it. It’s rusted shut.\
      > I work each vowel with my thumb.
      >
      > On Sunday I try a sentence on him.\
      > He looks out at the hedge so long\
      > I think I’ve cut him.
      >
      > Then, not turning round,\
      > he corrects me.

      The speaker is learning te reo Māori. What is implied by “the same room” and “a child’s desk”?
    options:
      - The speaker is still a pupil at primary school, and is being kept in after class.
      - The school has made up for the past, so the language now comes back with ease.
      - Education is the key to success, and so nobody is ever too old to go to school.
      - The place of loss is now a place of repair, but the adult must start as a child.
    answer: 4
    mistakes:
      - answer: 1
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
      - answer: 2
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 3
        name: Swaps the idea for a general moral
        feedback: That is a ready-made lesson. Look for the idea that these details build.
    hints:
      - Find one hopeful thing and one uncomfortable thing in the stanza.
    solution: It is ironic, and hopeful, that the school now returns what it took. Yet the folded knees show the humbling cost of learning, as an adult, what should have been inherited.
  - slug: cut-him
    type: gaps
    stem: |
      **Night class**

      > They took it from my koro at the school gate,\
      > like a pocketknife. He was told\
      > he could have it back at the end of the day.
      >
      > It has been a long day.
      >
      > Now, Tuesday nights, in the same room,\
      > I fold my knees beneath a child’s desk\
      > and sign for it. It’s rusted shut.\
      > I work each vowel with my thumb.
      >
      > On Sunday I try a sentence on him.\
      > He looks out at the hedge so long\
      > I think I’ve cut him.
      >
      > Then, not turning round,\
      > he corrects me.

      The poem is about te reo Māori. Complete the analysis of “I think I’ve cut him”.
    text: |
      The verb brings back the image of the [[1]].
      The speaker fears that the sentence has [[2]].
      So the poem suggests that reclaiming a language can be [[3]].
    gaps:
      - type: choice
        options:
          - hedge
          - desk
          - pocketknife
        answer: 3
      - type: choice
        options:
          - been spoken too softly
          - bored an old man
          - reopened an old hurt
        answer: 3
      - type: choice
        options:
          - selfish and pointless
          - loving and painful at once
          - quick and simple
        answer: 2
    hints:
      - Which earlier object can cut, and what might Koro be remembering?
    solution: The knife that the speaker has worked to open now has an edge. The sentence is a gift, but it may bring back the day Koro lost the language. The same act heals and hurts.
  - slug: he-corrects-me
    type: choice
    stem: |
      **Night class**

      > They took it from my koro at the school gate,\
      > like a pocketknife. He was told\
      > he could have it back at the end of the day.
      >
      > It has been a long day.
      >
      > Now, Tuesday nights, in the same room,\
      > I fold my knees beneath a child’s desk\
      > and sign for it. It’s rusted shut.\
      > I work each vowel with my thumb.
      >
      > On Sunday I try a sentence on him.\
      > He looks out at the hedge so long\
      > I think I’ve cut him.
      >
      > Then, not turning round,\
      > he corrects me.

      The poem is about te reo Māori. Which reading best accounts for **both** of the last two lines?
    options:
      - The old wound has healed completely, and he is openly joyful to be speaking.
      - The language has survived in him, and he shares it though the hurt remains.
      - The speaker’s mistake has disgusted him, and he wants the lessons to stop.
      - The language has left him entirely, and he is only pretending to understand.
    answer: 2
    mistakes:
      - answer: 1
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 4
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
    hints:
      - What must he still have, in order to correct anyone? Why might he not turn round?
    solution: To correct the sentence, he must still know the language, and he is now passing it on. But “not turning round” hides his face. The ending offers a beginning, without pretending that the damage is undone.
  - slug: left-double
    type: multiple-choice
    stem: |
      **Peace**

      > The kids have gone. At last\
      > the milk stays where I put it.\
      > No shoes to break my neck on in the hall.\
      > I’ve got the whole place\
      > to myself. I tell it so.\
      > It tells me, to myself.

      Choose the **two** readings that the poem supports.
    options:
      - “It tells me” shows that one child is still living at home.
      - “Break my neck” shows that the children meant to do harm.
      - “At last” shows some real relief at the end of the mess.
      - The echo turns “to myself” from freedom into loneliness.
      - The title shows that the speaker’s feelings are simple.
    answers:
      - 3
      - 4
    hints:
      - The same two words appear twice. Do they feel the same each time?
    solution: The small complaints are real, and so is the relief. But the speaker is talking to a house empty enough to echo, and the boast comes back as a fact about being alone. The title is both true and ironic.
