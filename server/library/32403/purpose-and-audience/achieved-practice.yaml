title: 'Practice: why it was written'
minutes: 10
ask: 5
questions:
  - slug: wrap-purpose
    type: choice
    stem: |
      Read the text.

      > **Hungry after school?**
      >
      > Grab a Zippy Wrap! It's the tastiest snack in town. Show your student card and get a free drink. Hurry, this deal ends on Friday!

      Why was this written?
    options:
      - To tell a story about lunch
      - To get you to buy a wrap
      - To show you how to make a wrap
      - To warn you about snack food
    answer: 2
    mistakes:
      - answer: 3
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 4
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
    hints:
      - What does the writer want you to do?
    solution: '"Grab", "tastiest" and "hurry" all push you to **buy a wrap**. It is an ad.'
  - slug: tree-purpose
    type: choice
    stem: |
      Read the text.

      > First, dig a hole twice as wide as the pot. Next, take the tree out of its pot and stand it in the hole. Fill the hole with soil. Then water it well.

      Why was this written?
    options:
      - To get you to buy a new fruit tree
      - To tell you why trees matter
      - To warn you about deep holes
      - To show you how to plant a tree
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 2
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
    hints:
      - Look at "first", "next" and "then".
    solution: It gives steps in order. It **shows you how** to plant a tree.
  - slug: river-purpose
    type: choice
    stem: |
      Read the text.

      > **Danger!** The river is very high after the rain. The water is fast and hides sharp branches. Do not swim here.

      Why was this written?
    options:
      - To teach people how to swim in a river
      - To ask people to clean up the river
      - To invite people to visit the river
      - To warn people to stay out of the river
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 2
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 3
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - Read the first word and the last sentence.
    solution: '"Danger" and "Do not swim" show that it is a **warning**.'
  - slug: dog-purpose
    type: choice
    stem: |
      Read the text.

      > My dog thinks he is a great hunter. Today he crept across the lawn, leapt into the air and caught his enemy at last. It was Dad's undies. He has never looked so proud.

      Why was this written?
    options:
      - To warn you about hunters
      - To make you laugh
      - To help you train a dog
      - To get you to buy a dog
    answer: 2
    mistakes:
      - answer: 3
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 4
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
    hints:
      - How do you feel when you find out what he caught?
    solution: It is a little story with a funny surprise. It was written **to make you laugh**.
  - slug: bridge-purpose
    type: choice
    stem: |
      Read the text.

      > A new footbridge opened in Fern Bay on Monday. It is 40 metres long and took six months to build. It joins the school to the shops.

      Why was this written?
    options:
      - To give news about a bridge
      - To show how to build a bridge
      - To ask for a longer bridge
      - To get you to go shopping
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 4
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
    hints:
      - Does it give steps, views or just facts?
    solution: It gives facts and asks for nothing. It was written **to give news**.
  - slug: three-purposes
    type: matching
    stem: |
      Read the text.

      > **Ana:** Beat two eggs, then add the milk.
      >
      > **Ben:** Vote for me! I am the best choice.
      >
      > **Cam:** Watch out! That floor is wet.

      Match each person to their purpose.
    pairs:
      - - Ana
        - To show how to do something
      - - Ben
        - To talk you into something
      - - Cam
        - To keep you safe
    hints:
      - Ask what each person wants.
    solution: Ana gives steps. Ben wants your vote. Cam gives a warning.
