title: 'Practice: judging claims about risk'
minutes: 10
ask: 5
questions:
  - slug: hidden-baseline
    type: number
    variables:
      sPc: { from: 10, to: 40, step: 10 }
      s: decimal(sPc/100)
      r: { from: 2, to: 5 }
      pPc: { from: 2, to: 9 }
      p: decimal(pPc/100)
      result: r*p
    constraints:
      - abs(result - (r*p*(1-s+r*s))) > 0.001
    stem: At a factory, <<sPc>>% of workers are on night shift, and the rest are on day shift. Night workers are <<r>> times as likely as day workers to have an accident. The overall risk is <<p*(1-s+r*s)>>. Find the risk for a night worker, as a decimal.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(r*p*(1-s+r*s), 4)>>
        name: Uses the overall risk as the baseline
        feedback: The overall risk mixes both shifts. Which group are the night workers compared with?
    hints:
      - Call the risk for a day worker $x$, and weight each risk by its share of workers.
    solution: $<<1-s>>x + <<s>> \times <<r>>x = <<p*(1-s+r*s)>>$, so $x = <<p>>$. The risk for a night worker is $<<r>> \times <<p>> = <<decimal(result)>>$.

  - slug: prevent-one-case
    type: number
    variables:
      pPc: { from: 4, to: 20, step: 2 }
      p: decimal(pPc/100)
      dPc: { from: 20, to: 60, step: 5 }
      d: decimal(dPc/100)
      result: 1/(p*d)
    constraints:
      - abs(result - (1/d)) > 3
    stem: The risk of an ankle sprain in a season is <<p>> without a brace. A brace makes this risk <<dPc>>% lower. On average, how many players must wear a brace for a season to prevent one sprain? Round to the nearest whole number.
    answer: <<round(result, 0)>>
    tolerance: 0.5
    mistakes:
      - answer: <<round(1/d, 0)>>
        name: Confuses relative and absolute change
        feedback: A ratio of two risks and a difference between them are not the same thing.
    hints:
      - Find the difference between the two absolute risks.
    solution: The risk falls by $<<d>> \times <<p>> = <<p*d>>$ for each player. One sprain is prevented for every $1 \div <<p*d>>$ players, which is about <<round(result, 0)>>.

  - slug: share-of-cases
    type: number
    variables:
      sPc: { from: 10, to: 40, step: 5 }
      s: decimal(sPc/100)
      r: { from: 2, to: 6 }
      result: s*r/(s*r+1-s)
    constraints:
      - s*r != 1
      - abs(result - (r/(r+1))) > 0.003
    stem: Of the drivers insured by a firm, <<sPc>>% are new drivers. A new driver is <<r>> times as likely to make a claim as any other driver. Find the probability that a driver who makes a claim is a new driver. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(r/(r+1), 3)>>
        name: Compares counts instead of proportions
        feedback: The groups differ in size. Work out a proportion for each.
    hints:
      - Call the baseline risk $x$. It will cancel.
    solution: 'New and claims: $<<s*r>>x$. Other and claims: $<<1-s>>x$. The $x$ cancels, leaving $<<s*r>> \div <<s*r+1-s>>$, or <<round(result, 3)>>, whatever the baseline risk is.'
