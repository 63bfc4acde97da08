title: 'Practice: testing claims with tables'
minutes: 10
ask: 5
questions:
  - slug: make-independent
    type: number
    variables:
      u: { from: 2, to: 5 }
      v: { from: 3, to: 9 }
      j: { from: 3, to: 8 }
      k: { from: 4, to: 11 }
      result: v*k
    constraints:
      - u != v
      - abs(result - (v*j)) > 0.001
    stem: In a club, <<u*j>> juniors own a wetsuit and <<v*j>> juniors do not. Also, <<u*k>> seniors own a wetsuit. Owning a wetsuit is exactly independent of age group. How many seniors do **not** own one?
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(v*j, 4)>>
        name: Compares counts instead of proportions
        feedback: The groups differ in size. Work out a proportion for each.
    hints:
      - Independence means that both age groups have the same proportion of owners.
    solution: Among juniors there are $\frac{<<v*j>>}{<<u*j>>}$ non-owners for each owner. Seniors must match, so the number is $<<u*k>> \times \frac{<<v*j>>}{<<u*j>>} = <<decimal(result)>>$.

  - slug: unknown-group-size
    type: number
    variables:
      m: { from: 40, to: 200, step: 20 }
      n: { from: 40, to: 200, step: 20 }
      pPc: { from: 50, to: 80, step: 5 }
      p: decimal(pPc/100)
      qPc: { from: 10, to: 35, step: 5 }
      q: decimal(qPc/100)
      result: m
    constraints:
      - abs(result - ((m+n)/2)) > 0.001
    stem: A waka ama club has <<m+n>> members, all juniors or seniors. Of the juniors, <<pPc>>% race, and of the seniors, <<qPc>>% race. Altogether <<m*p+n*q>> members race. How many members are juniors?
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round((m+n)/2, 4)>>
        name: Averages groups of different sizes equally
        feedback: The groups are not the same size, so they should not count equally.
    hints:
      - Call the number of juniors $x$, and write the number of racers in terms of it.
    solution: $<<p>>x + <<q>>(<<m+n>> - x) = <<m*p+n*q>>$, so $<<p-q>>x = <<m*(p-q)>>$ and $x = <<decimal(result)>>$.

  - slug: counts-or-rates
    type: choice
    variables:
      m: { from: 40, to: 80, step: 20 }
      n: { from: 200, to: 300, step: 20 }
      pPc: { from: 65, to: 85, step: 5 }
      p: decimal(pPc/100)
      qPc: { from: 40, to: 55, step: 5 }
      q: decimal(qPc/100)
    stem: Of <<m>> learners who chose to take driving lessons, <<m*p>> passed their test. Of <<n>> who took none, <<n*q>> passed. Which statement do the data support?
    options:
      - Passing was more likely with lessons, so lessons must be the cause.
      - Passing was more likely with lessons, but the cause is not shown.
      - Passing was more likely without lessons, as more of them passed.
      - Passing was independent of lessons, as both groups had passes.
    answer: 2
    mistakes:
      - answer: 1
        name: Treats association as cause
        feedback: Could the groups differ in some other way that explains the result?
      - answer: 3
        name: Compares counts instead of proportions
        feedback: The groups differ in size. Work out a proportion for each.
    hints:
      - Compare the two pass rates. Then ask who decided on the groups.
    solution: The pass rates are <<p>> with lessons and <<q>> without. Learners chose their own group, so other differences could explain the gap.
