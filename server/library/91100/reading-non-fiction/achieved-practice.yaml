title: 'Practice: purpose and audience'
minutes: 8
ask: 5
questions:
  - slug: pool-purpose
    type: choice
    stem: |
      **From a speech in an invented town**

      > Councillors, I have taught swimming at the Kōwhai Flat pool for twenty-two years. In that time, 3,000 children have let go of its edge for the first time. Some of them were you.
      >
      > Yes, the pool is old. It is cracked, it is cold, it is costly. But our town has a river on one side and the sea on the other, and neither of them gives lessons. Where do you want our children to find out that they cannot swim?
      >
      > Vote on Thursday to keep it open.

      What is the speaker’s main purpose?
    options:
      - To encourage parents to book swimming lessons
      - To complain that the pool is in poor condition
      - To persuade the council not to close the pool
      - To look back fondly over a long teaching career
    answer: 3
    mistakes:
      - answer: 1
        name: Misjudges the purpose or audience
        feedback: Look at who is spoken to, and what the writer wants from them by the end.
      - answer: 2
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 4
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
    hints:
      - Look at the first word and the last sentence.
    solution: The speech addresses “Councillors” and ends by asking them to “keep it open”. The memories and the faults are steps towards that request.
  - slug: pool-techniques
    type: matching
    stem: |
      **From a speech in an invented town**

      > Councillors, I have taught swimming at the Kōwhai Flat pool for twenty-two years. In that time, 3,000 children have let go of its edge for the first time. Some of them were you.
      >
      > Yes, the pool is old. It is cracked, it is cold, it is costly. But our town has a river on one side and the sea on the other, and neither of them gives lessons. Where do you want our children to find out that they cannot swim?
      >
      > Vote on Thursday to keep it open.

      Match each quotation to its technique.
    pairs:
      - - “3,000 children”
        - Statistic
      - - “It is cracked, it is cold, it is costly”
        - List of three
      - - “Vote on Thursday”
        - Imperative
      - - “our town”
        - Inclusive pronoun
    hints:
      - An imperative is a command.
    solution: The number gives evidence. The three faults form a list. “Vote” is a command, and “our” joins the speaker with the listeners.
  - slug: twenty-two-years
    type: choice
    stem: |
      **From a speech in an invented town**

      > Councillors, I have taught swimming at the Kōwhai Flat pool for twenty-two years. In that time, 3,000 children have let go of its edge for the first time. Some of them were you.
      >
      > Yes, the pool is old. It is cracked, it is cold, it is costly. But our town has a river on one side and the sea on the other, and neither of them gives lessons. Where do you want our children to find out that they cannot swim?
      >
      > Vote on Thursday to keep it open.

      Why does the speaker mention “twenty-two years”?
    options:
      - To hint that a pay rise for the teacher is long overdue
      - To tell the councillors exactly when the pool was built
      - To add a detail that makes the speech more interesting
      - To show experience that makes the view worth trusting
    answer: 4
    mistakes:
      - answer: 1
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 2
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
      - answer: 3
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - Why should the councillors listen to this person?
    solution: Long service gives the speaker authority. This is someone who has seen what the pool does for children.
  - slug: some-were-you
    type: choice
    stem: |
      **From a speech in an invented town**

      > Councillors, I have taught swimming at the Kōwhai Flat pool for twenty-two years. In that time, 3,000 children have let go of its edge for the first time. Some of them were you.
      >
      > Yes, the pool is old. It is cracked, it is cold, it is costly. But our town has a river on one side and the sea on the other, and neither of them gives lessons. Where do you want our children to find out that they cannot swim?
      >
      > Vote on Thursday to keep it open.

      What is the effect of “Some of them were you”?
    options:
      - It mocks councillors for being such poor swimmers.
      - It is a short sentence with a second-person pronoun.
      - It accuses councillors of having damaged the pool.
      - It reminds councillors of what they owe to the pool.
    answer: 4
    mistakes:
      - answer: 1
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 2
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 3
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - Who are “them”?
    solution: The direct address turns the councillors back into children who learnt there. It becomes harder to deny other children the same chance.
  - slug: where-question
    type: choice
    stem: |
      **From a speech in an invented town**

      > Councillors, I have taught swimming at the Kōwhai Flat pool for twenty-two years. In that time, 3,000 children have let go of its edge for the first time. Some of them were you.
      >
      > Yes, the pool is old. It is cracked, it is cold, it is costly. But our town has a river on one side and the sea on the other, and neither of them gives lessons. Where do you want our children to find out that they cannot swim?
      >
      > Vote on Thursday to keep it open.

      What does the rhetorical question lead the listeners to realise?
    options:
      - Without the pool, children may drown in open water.
      - The council needs to choose a new site for a pool.
      - The river would be a cheaper place to hold lessons.
      - The topic is one that they should think more about.
    answer: 1
    mistakes:
      - answer: 2
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
      - answer: 4
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - Which places would be left?
    solution: The only other places are the river and the sea. The speaker never says “drown”, but the question makes the listeners reach that thought for themselves.
  - slug: first-flat-audience
    type: choice
    stem: |
      > So you’ve got the keys. Before you fight over the big bedroom, photograph every stain and dent in the place. Your future self, the one who wants the bond back, will thank you. And no, the oven does not clean itself. That was your dad.

      Who is the intended audience?
    options:
      - Landlords getting ready for new tenants
      - Parents whose children are leaving home
      - Couples who have just bought a house
      - Young people moving into their first flat
    answer: 4
    mistakes:
      - answer: 1
        name: Misjudges the purpose or audience
        feedback: Look at who is spoken to, and what the writer wants from them by the end.
      - answer: 2
        name: Misjudges the purpose or audience
        feedback: Look at who is spoken to, and what the writer wants from them by the end.
      - answer: 3
        name: Misjudges the purpose or audience
        feedback: Look at who is spoken to, and what the writer wants from them by the end.
    hints:
      - Who pays a bond, and who used to have the oven cleaned for them?
    solution: “The bond” shows that the readers are renting, and “That was your dad” shows that they have just left home. The teasing tone suits young readers.
