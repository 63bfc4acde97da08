title: 'Practice: combining events'
minutes: 10
ask: 5
questions:
  - slug: neither-activity
    type: number
    variables:
      aPc: { from: 30, to: 50 }
      a: decimal(aPc/100)
      bPc: { from: 20, to: 40 }
      b: decimal(bPc/100)
      cPc: { from: 5, to: 15 }
      c: decimal(cPc/100)
      result: 1-a-b+c
    constraints:
      - abs(result - (1-a-b)) > 0.001
      - abs(result - (a+b-c)) > 0.001
    stem: At a school, <<aPc>>% of students play a sport, <<bPc>>% play an instrument, and <<cPc>>% do both. Find the probability that a randomly chosen student does neither, as a decimal.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(1-a-b, 4)>>
        name: Counts the overlap twice
        feedback: Some belong to both groups. Count them only once.
      - answer: <<round(a+b-c, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - First find the probability of at least one of the two.
    solution: 'At least one: $<<a>> + <<b>> - <<c>> = <<a+b-c>>$. Neither: $1 - <<a+b-c>> = <<decimal(result)>>$.'

  - slug: two-red-lights
    type: number
    variables:
      aPc: { from: 20, to: 60, step: 10 }
      a: decimal(aPc/100)
      bPc: { from: 20, to: 70, step: 10 }
      b: decimal(bPc/100)
      n: { from: 100, to: 400, step: 100 }
      result: n*a*b
    constraints:
      - abs(result - (n*(a+b))) > 0.001
    stem: Tama rides through two sets of traffic lights, which work independently. He stops at the first with probability <<a>>, and at the second with probability <<b>>. In <<n>> rides, how many times should he expect to stop at both?
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(n*(a+b), 4)>>
        name: Adds probabilities that should be multiplied
        feedback: Both things must happen, which cannot be more likely than either one alone.
    hints:
      - Find the probability of stopping at both on one ride.
    solution: 'Both: $<<a>> \times <<b>> = <<a*b>>$. Expected number: $<<n>> \times <<a*b>> = <<decimal(result)>>$.'

  - slug: spinner-totals
    type: number
    variables:
      n: { from: 5, to: 10 }
      t: { from: 4, to: 9 }
      result: (t-1)/n^2
    constraints:
      - t <= n + 1
      - abs(result - (floor(t/2)/n^2)) > 0.003
    stem: A fair spinner has equal sectors numbered 1 to <<n>>. It is spun twice. Find the probability that the two numbers add to <<t>>. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(floor(t/2)/n^2, 3)>>
        name: Misses a way that the event can happen
        feedback: List every way that the event can happen, and include them all.
    hints:
      - Draw a grid, with the first spin across and the second spin down.
    solution: There are $<<n>> \times <<n>> = <<n^2>>$ equally likely pairs. The first spin can be anything from 1 to <<t-1>>, and each has one partner. So the probability is $\frac{<<t-1>>}{<<n^2>>}$, or <<round(result, 3)>>.
