title: 'Practice: working back through a tree'
minutes: 10
ask: 5
questions:
  - slug: rain-given-late
    type: number
    variables:
      pPc: { from: 20, to: 45, step: 5 }
      p: decimal(pPc/100)
      aPc: { from: 30, to: 60, step: 5 }
      a: decimal(aPc/100)
      bPc: { from: 5, to: 20, step: 5 }
      b: decimal(bPc/100)
      result: p*a/(p*a+(1-p)*b)
    constraints:
      - abs(result - (a)) > 0.003
      - abs(result - (p*a)) > 0.003
    stem: The probability of rain on a school day is <<p>>. If it rains, Sione is late with probability <<a>>. If it is dry, he is late with probability <<b>>. Today he is late. Find the probability that it rained. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(a, 3)>>
        name: Reverses the condition
        feedback: Check which fact is already known. That fact sets the group that you divide by.
      - answer: <<round(p*a, 3)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - What share of all the late days are rainy?
    solution: 'Rain and late: <<p*a>>. Dry and late: <<(1-p)*b>>. So the probability is $<<p*a>> \div <<p*a+(1-p)*b>>$, or <<round(result, 3)>>.'

  - slug: unknown-branch
    type: number
    variables:
      pPc: { from: 15, to: 85, step: 5 }
      p: decimal(pPc/100)
      aPc: { from: 60, to: 90, step: 10 }
      a: decimal(aPc/100)
      bPc: { from: 20, to: 40, step: 10 }
      b: decimal(bPc/100)
      result: p
    constraints:
      - abs(result - (1-p)) > 0.001
    stem: A team wins with probability <<a>> when its captain plays, and <<b>> when she does not. Overall it wins with probability <<p*a+(1-p)*b>>. Find the probability that the captain plays, as a decimal.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(1-p, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Label the first two branches $x$ and $1 - x$.
    solution: $<<a>>x + <<b>>(1 - x) = <<p*a+(1-p)*b>>$. So $<<a-b>>x = <<p*(a-b)>>$, and $x = <<decimal(result)>>$.

  - slug: general-two-reds
    type: expression
    variables:
      r: { from: 3, to: 12 }
    stem: A bag holds <<r>> red counters and $x$ blue counters. Two are taken at random, without replacement. Write an expression for the probability that both are red.
    answer: <<r*(r-1)/((x+r)(x+r-1))>>
    mistakes:
      - answer: <<r^2/(x+r)^2>>
        name: Ignores that the first item is not replaced
        feedback: After the first pick, what is left to pick from?
    hints:
      - Write the total in terms of $x$, before and after the first pick.
    solution: 'Multiply along the path: $\frac{<<r>>}{<<x+r>>} \times \frac{<<r-1>>}{<<x+r-1>>}$.'
