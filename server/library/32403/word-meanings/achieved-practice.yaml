title: 'Practice: clues around a word'
minutes: 10
ask: 5
questions:
  - slug: fragile
    type: choice
    stem: |
      Read the text.

      > Take care with this box. The cups inside are **fragile**. They will break if you drop them.

      What does "fragile" mean here?
    options:
      - Very strong
      - Nice to smell
      - Easy to break
      - Hard to lift
    answer: 3
    mistakes:
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 1
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - Read the last sentence.
    solution: The clue is "they will break if you drop them". Fragile means **easy to break**.
  - slug: compulsory
    type: choice
    stem: |
      Read the text.

      > Helmets are **compulsory** at the bike park. If you do not have one, you cannot ride.

      What does "compulsory" mean here?
    options:
      - You can buy one
      - You must have one
      - You can choose
      - You get one free
    answer: 2
    mistakes:
      - answer: 3
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 1
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - What happens if you have no helmet?
    solution: You cannot ride without a helmet. So **you must have one**.
  - slug: scarce
    type: choice
    stem: |
      Read the text.

      > Last year there was plenty of water on the farm. But this summer, water is **scarce**. The tank is almost empty.

      What does "scarce" mean here?
    options:
      - Much too cold to swim in
      - Hard to get enough of
      - Easy to get lots of
      - Not safe to drink
    answer: 2
    mistakes:
      - answer: 3
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - '"But" shows that it is the opposite of "plenty".'
    solution: The tank is almost empty. Scarce means **hard to get enough of**.
  - slug: postponed
    type: choice
    stem: |
      Read the text.

      > The game has been **postponed** because of the storm. It will now be played next week.

      What does "postponed" mean here?
    options:
      - Moved to a later time
      - Stopped for good
      - Moved to a new place
      - Started too early
    answer: 1
    mistakes:
      - answer: 2
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 4
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - Will the game still happen? When?
    solution: It will be played next week. So it has been **moved to a later time**.
  - slug: purchase
    type: text
    stem: |
      Read the text.

      > You can purchase tickets at the gate. If you buy them online, they cost less.

      Which word in the text means the same as "purchase"? Type one word.
    answer: buy
    alsoAccept:
      - to buy
    hints:
      - What do you do to get tickets?
    solution: You can purchase them at the gate or **buy** them online. Both words mean to get something by paying.
  - slug: three-words
    type: matching
    stem: |
      Read the text.

      > The bus was **delayed** by road works, so we got to school late. We were **drenched**, because we had waited in heavy rain. The teacher was kind and **assisted** us with the work we had missed.

      Match each word to its meaning.
    pairs:
      - - delayed
        - held up
      - - drenched
        - very wet
      - - assisted
        - helped
    hints:
      - Try each meaning in the sentence.
    solution: A bus that is held up makes you late. Heavy rain makes you very wet. A kind teacher helps you.
