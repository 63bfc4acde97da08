type: task
title: 'Task: pass on the plan'
minutes: 8
text: Write your answer. Then use the guide to mark it yourself.
questions:
  - slug: tell-a-friend
    type: written
    stem: |
      Read the text.

      > **Monday's notice**
      >
      > The Year 10 beach clean-up is on Friday. Meet at the gym at 9 am. Bring lunch, a hat and gloves. We will be back by 3 pm.
      >
      > **Wednesday's message from Mr Tui**
      >
      > The gym floor is being painted, so meet at the library. The time is the same. Good news: a local shop has given us gloves for everyone. If it rains, we will go next Monday instead.

      Your friend has not seen either text. Write them a short message. Say when and where to meet, what to bring, and what happens if it rains.
    guide:
      - grade: Meets the standard
        criteria: Gives Friday at 9 am, the library, lunch and a hat, and next Monday if it rains. Does not send the friend to the gym.
    hints:
      - Start with the notice. Then change what Mr Tui changed.
    solution: The beach clean-up is on Friday. Meet at the library at 9 am. Bring lunch and a hat. You do not need gloves. If it rains, we go next Monday.
