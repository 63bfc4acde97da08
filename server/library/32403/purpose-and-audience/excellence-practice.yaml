title: 'Practice: how writers win you over'
minutes: 10
ask: 5
questions:
  - slug: letter-question
    type: choice
    stem: |
      Read the text.

      > Dear Councillor Reid,
      >
      > I am writing about the crossing on Rimu Road. Cars race past it every morning. Last week, my six-year-old brother had to jump out of the way. How would you feel if that were your child?
      >
      > I know that traffic lights cost money. But a child's life is worth far more. Please vote for lights at next month's meeting.
      >
      > Yours sincerely,
      >
      > Talia Moana

      Why does Talia ask, "How would you feel if that were your child?"
    options:
      - To show that she is not sure what to think
      - To make the councillor imagine the fear
      - To find out if the councillor has children
      - To say that the councillor was the driver
    answer: 2
    mistakes:
      - answer: 3
        name: Takes a saying word for word
        feedback: The words paint a picture. What is really going on?
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Does she need an answer, or does she want a feeling?
    solution: She wants the councillor to **imagine the fear**, and so vote for lights.
  - slug: letter-cost
    type: choice
    stem: |
      Read the text.

      > Dear Councillor Reid,
      >
      > I am writing about the crossing on Rimu Road. Cars race past it every morning. Last week, my six-year-old brother had to jump out of the way. How would you feel if that were your child?
      >
      > I know that traffic lights cost money. But a child's life is worth far more. Please vote for lights at next month's meeting.
      >
      > Yours sincerely,
      >
      > Talia Moana

      Why does Talia bring up the cost of the lights?
    options:
      - To show that they are not worth it
      - To ask how much they would cost
      - To answer a reason for saying no
      - To offer to pay for them herself
    answer: 3
    mistakes:
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 1
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - Read the sentence that starts with "But".
    solution: The councillor might say that lights cost too much. Talia **answers that reason** first.
  - slug: letter-brother
    type: choice
    stem: |
      Read the text.

      > Dear Councillor Reid,
      >
      > I am writing about the crossing on Rimu Road. Cars race past it every morning. Last week, my six-year-old brother had to jump out of the way. How would you feel if that were your child?
      >
      > I know that traffic lights cost money. But a child's life is worth far more. Please vote for lights at next month's meeting.
      >
      > Yours sincerely,
      >
      > Talia Moana

      Why does Talia give her brother's age?
    options:
      - To show that the near miss was his fault
      - To explain why he could not write himself
      - To prove that he is old enough to cross
      - To show that small children are in danger
    answer: 4
    mistakes:
      - answer: 1
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - How does his age help her to get lights?
    solution: A six-year-old nearly being hit makes the reader care. It shows that **small children are in danger**.
  - slug: tips-purpose
    type: choice
    stem: |
      Read the text.

      > **Three tips for new runners**
      >
      > Hey team! I was once just like you, puffed after one block. Here is what helped me. One: start slowly. Two: take rest days. Three, and this is the big one: get CloudStep shoes. I never run without mine! Use my code JAX for money off. Be quick, because the code stops working at midnight.

      The title offers tips. What else is the writer mainly trying to do?
    options:
      - Find a team to run with
      - Warn about night running
      - Share the news of a race
      - Sell a brand of shoes
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 2
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Which tip gets the most words?
    solution: The writer names a brand, gives a code and tells you to hurry. The aim is to **sell shoes**.
  - slug: just-like-you
    type: choice
    stem: |
      Read the text.

      > **Three tips for new runners**
      >
      > Hey team! I was once just like you, puffed after one block. Here is what helped me. One: start slowly. Two: take rest days. Three, and this is the big one: get CloudStep shoes. I never run without mine! Use my code JAX for money off. Be quick, because the code stops working at midnight.

      Why does the writer say, "I was once just like you"?
    options:
      - So readers know that they have met the writer
      - So readers see that shoes make no difference
      - So readers feel understood and trust the advice
      - So readers feel ashamed and give up on running
    answer: 3
    mistakes:
      - answer: 4
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 1
        name: Takes a saying word for word
        feedback: The words paint a picture. What is really going on?
    hints:
      - How would a new runner feel on reading this?
    solution: It makes the writer seem like a friend who understands. Readers are then more likely to **trust the advice**.
  - slug: midnight
    type: choice
    stem: |
      Read the text.

      > **Three tips for new runners**
      >
      > Hey team! I was once just like you, puffed after one block. Here is what helped me. One: start slowly. Two: take rest days. Three, and this is the big one: get CloudStep shoes. I never run without mine! Use my code JAX for money off. Be quick, because the code stops working at midnight.

      Why does the writer tell you about midnight?
    options:
      - To rush you into buying
      - To tell you when to run
      - To remind you to rest
      - To help you shop around
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 4
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - Look at "Be quick".
    solution: A time limit **rushes you**, so you have less time to think.
