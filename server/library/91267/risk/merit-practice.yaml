title: 'Practice: relative risk'
minutes: 10
ask: 5
questions:
  - slug: find-relative-risk
    type: number
    variables:
      m: { from: 120, to: 300, step: 20 }
      n: { from: 150, to: 400, step: 50 }
      a: { from: 24, to: 60 }
      b: { from: 10, to: 30 }
      result: (a/m)/(b/n)
    constraints:
      - result > 1.2
      - result < 5
      - abs(result - ((b/n)/(a/m))) > 0.12
      - abs(result - (a/b)) > 0.12
    stem: In one season, <<a>> of <<m>> players who did not warm up were injured. So were <<b>> of <<n>> players who did warm up. Find the relative risk of injury for players who did not warm up, compared with those who did. Do not round the two risks. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.04
    mistakes:
      - answer: <<round((b/n)/(a/m), 2)>>
        name: Divides the wrong way round
        feedback: Check which quantity belongs on top of the fraction.
      - answer: <<round(a/b, 2)>>
        name: Compares counts instead of proportions
        feedback: The groups differ in size. Work out a proportion for each.
    hints:
      - Find the risk for each group, then divide.
    solution: $\frac{<<a>>}{<<m>>} \div \frac{<<b>>}{<<n>>}$ gives <<round(result, 2)>>. Those who did not warm up were about <<round(result, 2)>> times as likely to be injured.

  - slug: read-relative-risk
    type: choice
    variables:
      rPc: { from: 55, to: 90, step: 5 }
      r: decimal(rPc/100)
    stem: The relative risk of sunburn for hat wearers, compared with other people, is <<r>>. What does this mean?
    options:
      - The risk for hat wearers is <<rPc>>% lower than for others.
      - The risk for hat wearers is <<rPc>>% higher than for others.
      - The risk for hat wearers is <<100-rPc>>% lower than for others.
      - The risk of sunburn for a hat wearer is exactly <<rPc>>%.
    answer: 3
    mistakes:
      - answer: 4
        name: Confuses relative and absolute change
        feedback: A ratio of two risks and a difference between them are not the same thing.
    hints:
      - How far is the relative risk from 1?
    solution: The risk is <<r>> times the baseline. That is <<rPc>>% of it, which is <<100-rPc>>% lower.

  - slug: cases-from-relative-risk
    type: number
    variables:
      pPc: { from: 2, to: 8 }
      p: decimal(pPc/100)
      rTenths: { from: 15, to: 35, step: 5 }
      r: decimal(rTenths/10)
      n: { from: 400, to: 2000, step: 200 }
      result: n*p*r
    stem: The risk of a back injury in a year is <<p>> for office staff at a firm. Its warehouse staff are <<r>> times as likely to have one. How many of <<n>> warehouse staff are expected to have a back injury in a year?
    answer: <<decimal(result)>>
    hints:
      - Find the risk for warehouse staff first.
    solution: Their risk is $<<r>> \times <<p>> = <<r*p>>$. Then $<<n>> \times <<r*p>> = <<decimal(result)>>$.
