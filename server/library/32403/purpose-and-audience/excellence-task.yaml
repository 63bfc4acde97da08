type: task
title: 'Task: explain a choice'
minutes: 8
text: Write your answer. Then use the guide to mark it yourself.
questions:
  - slug: talia-choice
    type: written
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

      What does Talia want? Pick one thing she does to win the reader over. Explain how it helps her.
    guide:
      - grade: Meets the standard
        criteria: Says that she wants a vote for traffic lights, points to one choice in the letter, and says what it makes the reader think or feel.
    hints:
      - 'Try this pattern: Talia uses ... to make the reader ... so that ...'
    solution: Talia wants the councillor to vote for traffic lights. She uses the story of her brother to make the councillor worry about children, so that the lights seem worth the money.
