title: 'Practice: chance and expected number'
minutes: 10
ask: 5
questions:
  - slug: pick-a-chocolate
    type: number
    variables:
      a: { from: 3, to: 12 }
      b: { from: 3, to: 12 }
      c: { from: 2, to: 9 }
      result: a/(a+b+c)
    constraints:
      - abs(result - (a/(b+c))) > 0.003
    stem: A box holds <<a>> caramel, <<b>> mint and <<c>> hokey pokey chocolates. One is taken at random. Find the probability that it is caramel. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(a/(b+c), 3)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - How many chocolates are there altogether?
    solution: There are <<a+b+c>> chocolates, so the probability is $\frac{<<a>>}{<<a+b+c>>}$, or <<round(result, 3)>>.

  - slug: ferry-on-time
    type: number
    variables:
      n: { from: 60, to: 150, step: 10 }
      a: { from: 7, to: 25 }
      result: 1-a/n
    constraints:
      - abs(result - (a/n)) > 0.003
    stem: A harbour ferry was late on <<a>> of its last <<n>> sailings. Estimate the probability that a sailing is **not** late. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(a/n, 3)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Count the sailings that were not late.
    solution: It was not late $<<n>> - <<a>> = <<n-a>>$ times. The estimate is $<<n-a>> \div <<n>>$, or <<round(result, 3)>>.

  - slug: expected-seedlings
    type: number
    variables:
      n: { from: 120, to: 600, step: 20 }
      pPc: { from: 55, to: 90, step: 5 }
      p: decimal(pPc/100)
      result: n*p
    stem: Each kōwhai seed has a probability of <<p>> of sprouting. A nursery sows <<n>> seeds. How many should it expect to sprout?
    answer: <<decimal(result)>>
    hints:
      - Multiply the number of trials by the probability.
    solution: $<<n>> \times <<p>> = <<decimal(result)>>$ seeds.
