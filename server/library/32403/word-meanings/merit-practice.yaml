title: 'Practice: word parts and double meanings'
minutes: 10
ask: 5
questions:
  - slug: charge
    type: choice
    stem: |
      Read the text.

      > **Phone repairs**
      >
      > We **charge** a small fee to look at your phone. Most repairs take a day. If your phone is **unfixable**, we will take it apart and save the good bits. **These** are used to mend other phones.

      What does "charge" mean here?
    options:
      - Run at quickly
      - Be the boss of
      - Ask you to pay
      - Fill with power
    answer: 3
    mistakes:
      - answer: 4
        name: Uses a meaning that does not fit
        feedback: Put that meaning into the sentence. Does it make sense here?
      - answer: 1
        name: Uses a meaning that does not fit
        feedback: Put that meaning into the sentence. Does it make sense here?
      - answer: 2
        name: Uses a meaning that does not fit
        feedback: Put that meaning into the sentence. Does it make sense here?
    hints:
      - Look at the words just after it.
    solution: The shop charges "a small fee". A fee is money, so it means **ask you to pay**.
  - slug: unfixable
    type: choice
    stem: |
      Read the text.

      > **Phone repairs**
      >
      > We **charge** a small fee to look at your phone. Most repairs take a day. If your phone is **unfixable**, we will take it apart and save the good bits. **These** are used to mend other phones.

      What does "unfixable" mean?
    options:
      - Was mended before
      - Is easy to mend
      - Cannot be mended
      - Can be mended again
    answer: 3
    mistakes:
      - answer: 4
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 2
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - 'Break it up: un + fix + able.'
    solution: '"Un" means not, and "able" means can be. So the phone **cannot be mended**.'
  - slug: these
    type: choice
    stem: |
      Read the text.

      > **Phone repairs**
      >
      > We **charge** a small fee to look at your phone. Most repairs take a day. If your phone is **unfixable**, we will take it apart and save the good bits. **These** are used to mend other phones.

      What does "These" stand for?
    options:
      - The small fees
      - The good bits
      - The repairs
      - The other phones
    answer: 2
    mistakes:
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 4
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 1
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - Look at the sentence before it.
    solution: The shop saves **the good bits**, and uses them to mend other phones.
  - slug: misjudged
    type: choice
    stem: |
      Read the text.

      > Our team had a **tough** start on Saturday. We **misjudged** the wind, and our first three kicks all went wide. At half-time, the coach told us to keep the ball low. **This** worked, and the game ended in a draw, 12 points each.

      What does "misjudged" mean here?
    options:
      - Had the wrong idea about
      - Thought once more about
      - Had the right idea about
      - Made a complaint about
    answer: 1
    mistakes:
      - answer: 3
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - What does "mis" mean? What happened to the kicks?
    solution: '"Mis" means wrongly. The kicks went wide because the team **had the wrong idea about** the wind.'
  - slug: this-worked
    type: choice
    stem: |
      Read the text.

      > Our team had a **tough** start on Saturday. We **misjudged** the wind, and our first three kicks all went wide. At half-time, the coach told us to keep the ball low. **This** worked, and the game ended in a draw, 12 points each.

      What does "This" stand for?
    options:
      - Ending the game early
      - Keeping the ball low
      - Kicking the ball wide
      - Starting on Saturday
    answer: 2
    mistakes:
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 4
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - What had the coach just said?
    solution: The coach said to **keep the ball low**. That is the thing that worked.
  - slug: tough
    type: choice
    stem: |
      Read the text.

      > Our team had a **tough** start on Saturday. We **misjudged** the wind, and our first three kicks all went wide. At half-time, the coach told us to keep the ball low. **This** worked, and the game ended in a draw, 12 points each.

      Which sentence uses "tough" in the same way as the text?
    options:
      - The meat was too tough for me to chew.
      - These boots are tough and last for years.
      - My tough phone case has never cracked.
      - It was a tough day, and lots went wrong.
    answer: 4
    mistakes:
      - answer: 1
        name: Uses a meaning that does not fit
        feedback: Put that meaning into the sentence. Does it make sense here?
      - answer: 2
        name: Uses a meaning that does not fit
        feedback: Put that meaning into the sentence. Does it make sense here?
      - answer: 3
        name: Uses a meaning that does not fit
        feedback: Put that meaning into the sentence. Does it make sense here?
    hints:
      - Was the start chewy, strong or difficult?
    solution: A tough start is a difficult one. A **tough day** is difficult too.
