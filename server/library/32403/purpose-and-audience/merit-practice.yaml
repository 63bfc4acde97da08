title: 'Practice: who it is for'
minutes: 10
ask: 5
questions:
  - slug: college-audience
    type: choice
    stem: |
      Read the text.

      > Kia ora! Starting at Mataī College next year? It's normal to feel nervous. We did too! On your first day, a Year 13 buddy will meet you at the gate and show you to class. Your parents can come in for a cup of tea with the teachers. Don't stress about getting lost. Everyone does, and we'll help you out.

      Who is this written for?
    options:
      - Year 13 students who are buddies
      - Teachers who are new to the college
      - Students who are new to the college
      - Parents of students at the college
    answer: 3
    mistakes:
      - answer: 4
        name: Takes someone mentioned for the audience
        feedback: They are named in the text. But who is the writer talking to?
      - answer: 1
        name: Takes someone mentioned for the audience
        feedback: They are named in the text. But who is the writer talking to?
      - answer: 2
        name: Takes someone mentioned for the audience
        feedback: They are named in the text. But who is the writer talking to?
    hints:
      - Who is "you"?
    solution: It says "your first day" and "your parents". So it is for **new students**.
  - slug: college-tone
    type: choice
    stem: |
      Read the text.

      > Kia ora! Starting at Mataī College next year? It's normal to feel nervous. We did too! On your first day, a Year 13 buddy will meet you at the gate and show you to class. Your parents can come in for a cup of tea with the teachers. Don't stress about getting lost. Everyone does, and we'll help you out.

      What is the tone?
    options:
      - Worried and full of doubt
      - Proud and boastful
      - Friendly and calming
      - Strict and serious
    answer: 3
    mistakes:
      - answer: 1
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - Look at "Don't stress" and "we'll help you out".
    solution: The writers use chatty, kind words. They want nervous readers to feel calm.
  - slug: we-did-too
    type: choice
    stem: |
      Read the text.

      > Kia ora! Starting at Mataī College next year? It's normal to feel nervous. We did too! On your first day, a Year 13 buddy will meet you at the gate and show you to class. Your parents can come in for a cup of tea with the teachers. Don't stress about getting lost. Everyone does, and we'll help you out.

      Why do the writers say "We did too"?
    options:
      - To ask the reader to come and help them
      - To show that they know how the reader feels
      - To warn that the college is a scary place
      - To show that they are starting next year
    answer: 2
    mistakes:
      - answer: 3
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - What did they do too? Read the sentence before it.
    solution: They felt nervous once as well. Saying so shows that they **know how the reader feels**.
  - slug: bus-audience
    type: choice
    stem: |
      Read the text.

      > Dear customer,
      >
      > We regret to inform you that the number 12 bus will not run on Sunday. Our drivers will be at a training day while road workers repair the bridge. If you usually travel on this route, please use the number 15. We apologise for any trouble this may cause.

      Who most needs to read this?
    options:
      - People who run the training day
      - People who ride the number 12 bus
      - People who drive the number 12 bus
      - People who are fixing the bridge
    answer: 2
    mistakes:
      - answer: 3
        name: Takes someone mentioned for the audience
        feedback: They are named in the text. But who is the writer talking to?
      - answer: 4
        name: Takes someone mentioned for the audience
        feedback: They are named in the text. But who is the writer talking to?
      - answer: 1
        name: Takes someone mentioned for the audience
        feedback: They are named in the text. But who is the writer talking to?
    hints:
      - Look at the greeting, and at "If you usually travel".
    solution: It speaks to customers who travel on this route. Those are **people who ride the number 12**.
  - slug: bus-formal
    type: choice
    stem: |
      Read the text.

      > Dear customer,
      >
      > We regret to inform you that the number 12 bus will not run on Sunday. Our drivers will be at a training day while road workers repair the bridge. If you usually travel on this route, please use the number 15. We apologise for any trouble this may cause.

      Which words best show that the tone is formal?
    options:
      - '"We regret to inform you"'
      - '"will not run on Sunday"'
      - '"the number 12 bus"'
      - '"at a training day"'
    answer: 1
    hints:
      - Which words would you not say to a friend?
    solution: '"We regret to inform you" is a very polite, serious way to say "Sorry, but".'
  - slug: bus-to-friend
    type: choice
    stem: |
      Read the text.

      > Dear customer,
      >
      > We regret to inform you that the number 12 bus will not run on Sunday. Our drivers will be at a training day while road workers repair the bridge. If you usually travel on this route, please use the number 15. We apologise for any trouble this may cause.

      You want to pass this on to a close friend. Which message is chatty **and** correct?
    options:
      - Hey, no 15 on Sunday. Grab the 12!
      - Please be advised to use route 15.
      - We apologise that route 12 is closed.
      - Hey, no 12 on Sunday. Grab the 15!
    answer: 4
    mistakes:
      - answer: 1
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - Check the tone first. Then check the bus numbers.
    solution: Two messages are chatty. Only one of those says that the 12 is off and to take the 15.
