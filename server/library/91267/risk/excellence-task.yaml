type: task
title: 'Task: judge a headline'
minutes: 10
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: judge-a-headline
    type: written
    stem: In an invented survey, 12 of 400 students who chose to drink energy drinks had migraines, as did 16 of 1600 who did not drink them. A headline says "Energy drinks triple your risk of migraines". Evaluate the headline, using calculations.
    guide:
      - grade: Achieved
        criteria: Finds the risks 0.03 and 0.01.
      - grade: Merit
        criteria: Finds the relative risk of 3, and interprets it in context.
      - grade: Excellence
        criteria: Also uses the absolute difference, and explains with a possible other factor why the survey does not show a cause.
    hints:
      - Check the number first, and then what the wording suggests.
    solution: |-
      The risks are $12 \div 400 = 0.03$ and $16 \div 1600 = 0.01$. So students who drank energy drinks were 3 times as likely to have migraines. "Triple" matches the data.

      However, the difference is only 2 students in 100, and it rests on few cases. The students also chose their own group. Those short of sleep may both drink more energy drinks and have more migraines. The survey shows a link, but not the cause that the headline claims.
