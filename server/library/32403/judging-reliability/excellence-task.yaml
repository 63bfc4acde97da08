type: task
title: 'Task: which would you trust?'
minutes: 8
text: Write your answer. Then use the guide to mark it yourself.
questions:
  - slug: choose-a-source
    type: written
    stem: |
      Read the text.

      > **Text 1, from the ZapFizz online shop:** ZapFizz makes you smarter! We gave it to five of our workers, and four said they felt sharper. Thousands of people like our page.
      >
      > **Text 2, from a school nurse's newsletter:** I looked for tests of ZapFizz and found none that measured learning. Its label shows a lot of sugar and caffeine. Caffeine can make it hard to sleep. I have listed the health guides I used below.

      A friend asks if ZapFizz will help with study. Which text should your friend trust more? Give one reason for that text, and one reason against the other.
    guide:
      - grade: Meets the standard
        criteria: Chooses Text 2. Gives a strength of Text 2, such as health training or listed sources, and a weakness of Text 1, such as selling the drink or asking only five workers.
    hints:
      - Think about who wrote each text, why, and what proof they give.
    solution: My friend should trust Text 2. A nurse knows about health, and this one lists sources that we can check. Text 1 is trying to sell the drink, and it only asked five of its own workers.
