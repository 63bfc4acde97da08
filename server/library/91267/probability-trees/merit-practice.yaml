title: 'Practice: changing chances'
minutes: 10
ask: 5
questions:
  - slug: one-of-each
    type: number
    variables:
      a: { from: 3, to: 10 }
      b: { from: 3, to: 10 }
      T: a+b
      result: 2*a*b/(T*(T-1))
    constraints:
      - abs(result - (a*b/(T*(T-1)))) > 0.003
      - abs(result - (2*a*b/T^2)) > 0.003
    stem: A chilly bin holds <<a>> cans of lemonade and <<b>> of cola. Two are taken at random, without replacement. Find the probability of getting one of each. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(a*b/(T*(T-1)), 3)>>
        name: Misses a way that the event can happen
        feedback: List every way that the event can happen, and include them all.
      - answer: <<round(2*a*b/T^2, 3)>>
        name: Ignores that the first item is not replaced
        feedback: After the first pick, what is left to pick from?
    hints:
      - There are two orders, and one can fewer for the second pick.
    solution: $\frac{<<a>>}{<<T>>} \times \frac{<<b>>}{<<T-1>>} + \frac{<<b>>}{<<T>>} \times \frac{<<a>>}{<<T-1>>}$ gives <<round(result, 3)>>.

  - slug: at-least-one-catch
    type: number
    variables:
      pPc: { from: 10, to: 40, step: 5 }
      p: decimal(pPc/100)
      k: { from: 3, to: 5 }
      result: 1-(1-p)^k
    constraints:
      - abs(result - ((1-p)^k)) > 0.003
    stem: A trap catches a possum with probability <<p>> each night, independently. Find the probability of at least one catch in <<k>> nights. Give your answer to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round((1-p)^k, 3)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Find the probability of no catch at all.
    solution: No catch has probability $<<1-p>>^{<<k>>}$. So the answer is $1 - <<1-p>>^{<<k>>}$, or <<round(result, 3)>>.

  - slug: pass-in-two-tries
    type: number
    variables:
      aPc: { from: 50, to: 70, step: 10 }
      a: decimal(aPc/100)
      bPc: { from: 40, to: 80, step: 10 }
      b: decimal(bPc/100)
      n: { from: 200, to: 900, step: 100 }
      result: n*(a+(1-a)*b)
    constraints:
      - abs(result - (n*a)) > 0.001
    stem: A learner passes a test at the first try with probability <<a>>. Everyone who fails tries once more, and passes with probability <<b>>. Of <<n>> learners, how many are expected to pass within two tries?
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(n*a, 4)>>
        name: Misses a way that the event can happen
        feedback: List every way that the event can happen, and include them all.
    hints:
      - Only those who fail have a second try.
    solution: The chance of passing is $<<a>> + <<1-a>> \times <<b>> = <<a+(1-a)*b>>$. Multiply by <<n>> to get <<decimal(result)>>.
