title: 'Practice: using more than one text'
minutes: 10
ask: 5
questions:
  - slug: where-to-meet
    type: choice
    stem: |
      Read the text.

      > **Monday's notice**
      >
      > The Year 10 beach clean-up is on Friday. Meet at the gym at 9 am. Bring lunch, a hat and gloves. We will be back by 3 pm.
      >
      > **Wednesday's message from Mr Tui**
      >
      > The gym floor is being painted, so meet at the library. The time is the same. Good news: a local shop has given us gloves for everyone. If it rains, we will go next Monday instead.

      It is Friday and the weather is fine. Where and when should students meet?
    options:
      - At the gym at 9 am
      - At the library at 3 pm
      - At the beach at 9 am
      - At the library at 9 am
    answer: 4
    mistakes:
      - answer: 1
        name: Uses information that has been changed
        feedback: Check whether something newer changes this.
      - answer: 2
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - What does the message change? What stays the same?
    solution: The message changes the place to the **library**. The time is still **9 am**.
  - slug: what-to-bring
    type: choice
    stem: |
      Read the text.

      > **Monday's notice**
      >
      > The Year 10 beach clean-up is on Friday. Meet at the gym at 9 am. Bring lunch, a hat and gloves. We will be back by 3 pm.
      >
      > **Wednesday's message from Mr Tui**
      >
      > The gym floor is being painted, so meet at the library. The time is the same. Good news: a local shop has given us gloves for everyone. If it rains, we will go next Monday instead.

      What do students still need to bring?
    options:
      - Lunch and gloves
      - A hat and gloves
      - Nothing at all
      - Lunch and a hat
    answer: 4
    mistakes:
      - answer: 1
        name: Uses information that has been changed
        feedback: Check whether something newer changes this.
      - answer: 2
        name: Uses information that has been changed
        feedback: Check whether something newer changes this.
      - answer: 3
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
    hints:
      - Start with the list in the notice. What has the shop given?
    solution: The shop has given gloves. Nothing else has changed, so they still need **lunch and a hat**.
  - slug: in-the-notice-only
    type: choice
    stem: |
      Read the text.

      > **Monday's notice**
      >
      > The Year 10 beach clean-up is on Friday. Meet at the gym at 9 am. Bring lunch, a hat and gloves. We will be back by 3 pm.
      >
      > **Wednesday's message from Mr Tui**
      >
      > The gym floor is being painted, so meet at the library. The time is the same. Good news: a local shop has given us gloves for everyone. If it rains, we will go next Monday instead.

      Which question is answered in Monday's notice, but **not** in Mr Tui's message?
    options:
      - What happens if it rains?
      - Why has the place changed?
      - Who gave us the gloves?
      - What time will we get back?
    answer: 4
    mistakes:
      - answer: 1
        name: Takes a nearby detail
        feedback: Mr Tui's message answers that one. Look for something that only the notice tells you.
      - answer: 2
        name: Takes a nearby detail
        feedback: Mr Tui's message answers that one. Look for something that only the notice tells you.
      - answer: 3
        name: Takes a nearby detail
        feedback: Mr Tui's message answers that one. Look for something that only the notice tells you.
    hints:
      - Look for each answer in both texts.
    solution: Only the notice says "back by 3 pm". The other three answers are in the message.
  - slug: jacket-problem
    type: choice
    stem: |
      Read the text.

      > **Shop sign:** You can return clothes within 14 days if you change your mind. You must have the receipt, and the tags must be on. If you change your mind about a sale item, you cannot return it.
      >
      > **Message from Tia:** Mum, I don't like the jacket I got two days ago. It was half price, too! The tags are still on and I have the receipt. Can you take it back? I can't get there. My shift ends at six, and they lock the doors at five.

      Why is the shop likely to say no?
    options:
      - The jacket was a sale item
      - The tags have been cut off
      - The receipt has been lost
      - The 14 days have gone by
    answer: 1
    mistakes:
      - answer: 2
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 3
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 4
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - Check each rule against what Tia says.
    solution: '"Half price" is a clue that it was **a sale item**. The sign says you cannot return those just because you change your mind.'
  - slug: about-tia
    type: choice
    stem: |
      Read the text.

      > **Shop sign:** You can return clothes within 14 days if you change your mind. You must have the receipt, and the tags must be on. If you change your mind about a sale item, you cannot return it.
      >
      > **Message from Tia:** Mum, I don't like the jacket I got two days ago. It was half price, too! The tags are still on and I have the receipt. Can you take it back? I can't get there. My shift ends at six, and they lock the doors at five.

      What can you work out about Tia?
    options:
      - She is often late
      - She has no coat
      - She has a job
      - She has no money
    answer: 3
    mistakes:
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 1
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Why can she not get to the shop?
    solution: She says "my shift ends at six". A shift is a time at work, so **she has a job**.
  - slug: shop-closes
    type: choice
    stem: |
      Read the text.

      > **Shop sign:** You can return clothes within 14 days if you change your mind. You must have the receipt, and the tags must be on. If you change your mind about a sale item, you cannot return it.
      >
      > **Message from Tia:** Mum, I don't like the jacket I got two days ago. It was half price, too! The tags are still on and I have the receipt. Can you take it back? I can't get there. My shift ends at six, and they lock the doors at five.

      What do you learn about the shop from the message, but not from the sign?
    options:
      - It closes at five
      - It closes at six
      - It needs a receipt
      - It only sells jackets
    answer: 1
    mistakes:
      - answer: 2
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Who are "they" in the last sentence?
    solution: '"They lock the doors at five" tells you the shop **closes at five**. Six is when Tia''s shift ends.'
