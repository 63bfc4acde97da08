title: 'Practice: reasoning about chance'
minutes: 10
ask: 5
questions:
  - slug: add-red-counters
    type: number
    variables:
      r: { from: 2, to: 9 }
      b: { from: 3, to: 12 }
      pPc: { from: 60, to: 80, step: 5 }
      p: decimal(pPc/100)
      result: b*pPc/(100-pPc)-r
    constraints:
      - whole(result)
      - result > 0
      - abs(result - (p*(r+b)-r)) > 0.001
    stem: A bag holds <<r>> red and <<b>> blue counters. How many red counters must be added so that the probability of drawing red is <<p>>?
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(p*(r+b)-r, 4)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - Adding red counters also changes the total.
    solution: Solve $\frac{<<r>> + x}{<<r+b>> + x} = <<p>>$. Then $<<r>> + x = <<p*(r+b)>> + <<p>>x$, so $<<1-p>>x = <<p*(r+b)-r>>$ and $x = <<decimal(result)>>$.

  - slug: general-raffle
    type: expression
    variables:
      a: { from: 2, to: 9 }
      b: { from: 20, to: 60, step: 5 }
      k: { from: 2, to: 5 }
    stem: A raffle drum holds <<b>> tickets, and <<a>> of them are Ana’s. She then buys $x$ more tickets, and for each of these, other people buy <<k>> more. All go in the drum, and one is drawn at random. Write an expression for the probability that Ana wins.
    answer: <<(a+x)/(b+(k+1) x)>>
    mistakes:
      - answer: <<(a+x)/(b+k x)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - Write her number of tickets and the new total, each in terms of $x$.
    solution: Ana has $<<a>> + x$ tickets. The drum gains $x + <<k>>x$. So the probability is $<<(a+x)/(b+(k+1) x)>>$.

  - slug: judge-a-stall
    type: choice
    variables:
      row:
        oneOf:
          - { m: 40, v: 3, q: 0.005 }
          - { m: 40, v: 8, q: 0.3 }
          - { m: 40, v: 9, q: 0.44 }
          - { m: 60, v: 7, q: 0.009 }
          - { m: 60, v: 6, q: 0.003 }
          - { m: 60, v: 13, q: 0.335 }
          - { m: 60, v: 14, q: 0.451 }
          - { m: 80, v: 10, q: 0.005 }
          - { m: 80, v: 11, q: 0.011 }
          - { m: 80, v: 18, q: 0.356 }
          - { m: 80, v: 17, q: 0.264 }
          - { m: 100, v: 15, q: 0.011 }
      k: round(1000*q,0)
      low: { oneOf: [The result is good evidence against the claim] }
      high: { oneOf: [The result could easily be due to chance alone] }
    stem: A stall claims that each ticket has a 25% chance of winning. Hemi buys <<m>> tickets and wins <<v>> times. In 1000 simulated sets of <<m>> tickets that assume the claim is true, <<k>> sets had <<v>> wins or fewer. Which conclusion is best?
    options:
      - <<if(q < 0.05, high, low)>>.
      - This proves that the claim of the stall is false.
      - Hemi is now more likely to win with his next ticket.
      - <<if(q < 0.05, low, high)>>.
    answer: 4
    mistakes:
      - answer: 2
        name: Treats evidence as proof
        feedback: Results vary by chance. Can these data make you certain?
      - answer: 3
        name: Expects chance to even out
        feedback: Independent trials have no memory of earlier results.
    hints:
      - How often did chance alone give a result this low?
    solution: A result this low came up in <<k>> of 1000 sets. <<if(q < 0.05, low, high)>>. A simulation cannot prove a claim true or false.
