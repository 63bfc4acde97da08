title: 'Practice: sayings and feelings'
minutes: 10
ask: 5
questions:
  - slug: deep-end
    type: choice
    stem: |
      Read the text.

      > On my first day at the bakery, I was **thrown in the deep end**. The boss was sick, nobody had shown me the till, and the line went out the door. Then the card machine broke. **Just what I needed.**
      >
      > Luckily, Mrs Chan came over from the shop next door. She was **a rock**. While I rushed about, she stayed calm and told me what to do next.

      What does "thrown in the deep end" mean here?
    options:
      - Sent to the back of the shop
      - Given a nice, easy job to start with
      - Given a hard job with no training
      - Pushed into a pool as a joke
    answer: 3
    mistakes:
      - answer: 4
        name: Takes a saying word for word
        feedback: The words paint a picture. What is really going on?
      - answer: 1
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 2
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - Read the sentence after it.
    solution: The shop was busy and nobody had shown the writer the till. It was **a hard job with no training**.
  - slug: just-what
    type: choice
    stem: |
      Read the text.

      > On my first day at the bakery, I was **thrown in the deep end**. The boss was sick, nobody had shown me the till, and the line went out the door. Then the card machine broke. **Just what I needed.**
      >
      > Luckily, Mrs Chan came over from the shop next door. She was **a rock**. While I rushed about, she stayed calm and told me what to do next.

      How does the writer feel when saying "Just what I needed"?
    options:
      - Pleased to have a short rest from working
      - Proud of fixing the card machine
      - Thankful that the boss was away
      - Fed up that one more thing went wrong
    answer: 4
    mistakes:
      - answer: 1
        name: Takes a saying word for word
        feedback: The words paint a picture. What is really going on?
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Is a broken machine really what the writer needs?
    solution: The writer means the opposite. The day was already hard, and **one more thing went wrong**.
  - slug: a-rock
    type: choice
    stem: |
      Read the text.

      > On my first day at the bakery, I was **thrown in the deep end**. The boss was sick, nobody had shown me the till, and the line went out the door. Then the card machine broke. **Just what I needed.**
      >
      > Luckily, Mrs Chan came over from the shop next door. She was **a rock**. While I rushed about, she stayed calm and told me what to do next.

      Why does the writer call Mrs Chan "a rock"?
    options:
      - She was hard on people who were slow
      - She was steady and could be counted on
      - She was cold and did not seem to care
      - She stood still and got in the way
    answer: 2
    mistakes:
      - answer: 3
        name: Uses a meaning that does not fit
        feedback: Put that meaning into the sentence. Does it make sense here?
      - answer: 4
        name: Takes a saying word for word
        feedback: The words paint a picture. What is really going on?
      - answer: 1
        name: Uses a meaning that does not fit
        feedback: Put that meaning into the sentence. Does it make sense here?
    hints:
      - Look at "Luckily" and "stayed calm".
    solution: A rock does not shake. Mrs Chan stayed calm and helped, so she was **steady**.
  - slug: cosy-cramped
    type: choice
    stem: |
      Read the text.

      > The ad called the cabin "**cosy**". I would call it **cramped**. We had to take turns standing up. The ad also said the beach was "**a stone's throw** away", so we left the car behind. After walking for an hour, we still could not see the sea. And the whole stay **cost an arm and a leg**. I saved for months for this!

      Why does the ad say "cosy" and not "cramped"?
    options:
      - To warn that the cabin is too small
      - To show that the cabin is very big
      - To say that the cabin is brand new
      - To make a small space sound nice
    answer: 4
    mistakes:
      - answer: 1
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Both words can describe a small room. Which one feels good?
    solution: '"Cosy" sounds warm and pleasant. The ad uses it to **make a small space sound nice**.'
  - slug: stones-throw
    type: choice
    stem: |
      Read the text.

      > The ad called the cabin "**cosy**". I would call it **cramped**. We had to take turns standing up. The ad also said the beach was "**a stone's throw** away", so we left the car behind. After walking for an hour, we still could not see the sea. And the whole stay **cost an arm and a leg**. I saved for months for this!

      What did "a stone's throw away" make the writer expect?
    options:
      - The beach would not be safe
      - The beach would be very close
      - The beach would have no sand
      - The beach would be a long way off
    answer: 2
    mistakes:
      - answer: 3
        name: Takes a saying word for word
        feedback: The words paint a picture. What is really going on?
      - answer: 4
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 1
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Why did they leave the car behind?
    solution: You cannot throw a stone far. They left the car because they thought the beach was **very close**.
  - slug: arm-and-leg
    type: choice
    stem: |
      Read the text.

      > The ad called the cabin "**cosy**". I would call it **cramped**. We had to take turns standing up. The ad also said the beach was "**a stone's throw** away", so we left the car behind. After walking for an hour, we still could not see the sea. And the whole stay **cost an arm and a leg**. I saved for months for this!

      Which words are the best clue to what "cost an arm and a leg" means?
    options:
      - '"left the car behind"'
      - '"I saved for months"'
      - '"take turns standing up"'
      - '"walking for an hour"'
    answer: 2
    mistakes:
      - answer: 3
        name: Takes a saying word for word
        feedback: The words paint a picture. What is really going on?
      - answer: 4
        name: Takes a saying word for word
        feedback: The words paint a picture. What is really going on?
    hints:
      - The saying is not really about bodies.
    solution: The saying means "cost a lot of money". The clue is that the writer **saved for months**.
