type: paper
title: Practice paper
minutes: 50
text: You may use a calculator. Any table value that you need is in the question.
questions:
  - slug: paper-tagged-birds
    grade: achieved
    schedule: Estimates a probability from data and finds an expected number.
    type: number
    variables:
      n: { oneOf: [40, 50, 80] }
      a: { from: 6, to: 18 }
      k: { from: 400, to: 1200, step: 400 }
      result: k*a/n
    stem: Of <<n>> tūī caught in a reserve, <<a>> had a leg band. How many of the next <<k>> caught would you expect to have one?
    answer: <<decimal(result)>>
    hints:
      - Estimate the probability first.
    solution: $\frac{<<a>>}{<<n>>} \times <<k>> = <<decimal(result)>>$.

  - slug: paper-campers
    grade: achieved
    schedule: Reads a joint probability from a two-way table.
    type: number
    variables:
      a: { from: 12, to: 48 }
      b: { from: 12, to: 48 }
      c: { from: 12, to: 48 }
      d: { from: 12, to: 48 }
      T: a+b+c+d
      result: b/T
    constraints:
      - abs(result - (b/(a+b))) > 0.003
    stem: |-
      A campground records its bookings.

      | Group | One night | Longer |
      | --- | --- | --- |
      | Tent | <<a>> | <<b>> |
      | Cabin | <<c>> | <<d>> |

      Find the probability that a random booking is for a tent and is longer than one night.

      Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(b/(a+b), 3)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - Find the grand total.
    solution: $<<b>> \div <<T>>$ gives <<round(result, 3)>>.

  - slug: paper-surf
    grade: achieved
    schedule: Multiplies along one path of a tree.
    type: number
    variables:
      aPc: { from: 30, to: 70, step: 5 }
      a: decimal(aPc/100)
      bPc: { from: 60, to: 90, step: 10 }
      b: decimal(bPc/100)
      result: a*(1-b)
    constraints:
      - abs(result - (a+1-b)) > 0.001
    stem: The surf is good with probability <<a>>. When it is good, Nikau goes out with probability <<b>>. Find the probability that the surf is good and he does not go out. Give an exact decimal.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(a+1-b, 4)>>
        name: Adds probabilities that should be multiplied
        feedback: Both things must happen, which cannot be more likely than either one alone.
    hints:
      - Find the missing branch.
    solution: $<<a>> \times <<1-b>> = <<decimal(result)>>$.

  - slug: paper-seasick
    grade: achieved
    schedule: Calculates an absolute risk.
    type: number
    variables:
      a: { from: 12, to: 45 }
      b: { from: 120, to: 260 }
      result: a/(a+b)
    constraints:
      - abs(result - (a/b)) > 0.003
    stem: On a sailing, <<a>> passengers were seasick and <<b>> were not. Find the risk of being seasick. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(a/b, 3)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - How many passengers were there?
    solution: $<<a>> \div <<a+b>>$ gives <<round(result, 3)>>.

  - slug: paper-eggs
    grade: achieved
    schedule: Standardises a value and finds a normal probability.
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.1915 }
          - { z: 0.8, A: 0.2881 }
          - { z: 1.2, A: 0.3849 }
          - { z: 1.5, A: 0.4332 }
          - { z: 2, A: 0.4772 }
      m: { from: 55, to: 68 }
      s: { from: 3, to: 6 }
      result: 0.5+A
    constraints:
      - abs(result - (0.5-A)) > 0.0003
    stem: |-
      Egg masses are normally distributed, with mean <<m>> g and standard deviation <<s>> g. Find the probability that an egg is heavier than <<m-z*s>> g.

      The table gives the area under the standard normal curve between 0 and $z$.

      | $z$ | Area |
      | --- | --- |
      | 0.5 | 0.1915 |
      | 0.8 | 0.2881 |
      | 1.2 | 0.3849 |
      | 1.5 | 0.4332 |
      | 2 | 0.4772 |

      Give your answer to 4 decimal places.
    answer: <<round(result, 4)>>
    tolerance: 0.0001
    mistakes:
      - answer: <<round(0.5-A, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Sketch the area.
    solution: $z = -<<z>>$, so the area is $<<A>> + 0.5 = <<round(result, 4)>>$.

  - slug: paper-given-longer
    grade: merit
    schedule: Finds a conditional probability from a table.
    type: number
    variables:
      a: { from: 12, to: 48 }
      b: { from: 12, to: 48 }
      c: { from: 12, to: 48 }
      d: { from: 12, to: 48 }
      T: a+b+c+d
      result: d/(b+d)
    constraints:
      - abs(result - (d/(c+d))) > 0.003
    stem: |-
      A library records its loans.

      | Group | On time | Overdue |
      | --- | --- | --- |
      | Adult | <<a>> | <<b>> |
      | Child | <<c>> | <<d>> |

      Given that a loan is overdue, find the probability that it is a child’s.

      Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(d/(c+d), 3)>>
        name: Reverses the condition
        feedback: Check which fact is already known. That fact sets the group that you divide by.
    hints:
      - Use one column.
    solution: $<<d>> \div <<b+d>>$ gives <<round(result, 3)>>.

  - slug: paper-socks
    grade: merit
    schedule: Combines paths for two picks without replacement.
    type: number
    variables:
      a: { from: 4, to: 10 }
      b: { from: 3, to: 9 }
      T: a+b
      result: (a*(a-1)+b*(b-1))/(T*(T-1))
    constraints:
      - abs(result - ((a^2+b^2)/T^2)) > 0.003
    stem: A drawer holds <<a>> black and <<b>> white socks. Two are taken at random, without replacement. Find the probability that they are the same colour. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round((a^2+b^2)/T^2, 3)>>
        name: Ignores that the first item is not replaced
        feedback: After the first pick, what is left to pick from?
    hints:
      - Two paths give a match.
    solution: $\frac{<<a>>}{<<T>>} \times \frac{<<a-1>>}{<<T-1>>} + \frac{<<b>>}{<<T>>} \times \frac{<<b-1>>}{<<T-1>>}$ gives <<round(result, 3)>>.

  - slug: paper-frost
    grade: merit
    schedule: Finds two risks and divides to get a relative risk.
    type: number
    variables:
      m: { from: 200, to: 400, step: 100 }
      n: { from: 500, to: 800, step: 100 }
      pPc: { from: 12, to: 30 }
      p: decimal(pPc/100)
      qPc: { from: 4, to: 10 }
      q: decimal(qPc/100)
      result: p/q
    constraints:
      - abs(result - (q/p)) > 0.03
    stem: Frost damaged <<m*p>> of <<m>> uncovered vines, and <<n*q>> of <<n>> covered vines. Find the relative risk of damage for uncovered vines, compared with covered vines. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(q/p, 2)>>
        name: Divides the wrong way round
        feedback: Check which quantity belongs on top of the fraction.
    hints:
      - Find each risk.
    solution: $<<p>> \div <<q>>$ gives <<round(result, 2)>>.

  - slug: paper-throws
    grade: merit
    schedule: Solves an inverse normal problem.
    type: number
    variables:
      row:
        oneOf:
          - { t: 2, z: 2.054 }
          - { t: 5, z: 1.645 }
          - { t: 10, z: 1.282 }
          - { t: 15, z: 1.036 }
          - { t: 20, z: 0.842 }
      m: { from: 25, to: 38 }
      s: { from: 3, to: 6 }
      result: m+z*s
    constraints:
      - abs(result - (m-z*s)) > 0.3
    stem: |-
      Javelin throws at a school are normally distributed, with mean <<m>> m and standard deviation <<s>> m. The longest <<t>>% earn a ribbon. Find the cut-off distance, in metres.

      The table gives the area under the standard normal curve between 0 and $z$.

      | Area | $z$ |
      | --- | --- |
      | 0.30 | 0.842 |
      | 0.35 | 1.036 |
      | 0.40 | 1.282 |
      | 0.45 | 1.645 |
      | 0.48 | 2.054 |

      Give your answer to 1 decimal place.
    answer: <<round(result, 1)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(m-z*s, 1)>>
        name: Uses the wrong side of the mean
        feedback: Sketch the curve. Is the value above the mean, or below it?
    hints:
      - Find the area from the mean to the cut-off.
    solution: $z = <<z>>$, and $<<m>> + <<z>> \times <<s>>$ gives <<round(result, 1)>> m.

  - slug: paper-detector-dog
    grade: excellence
    schedule: Reasons back from a result to its source.
    type: number
    variables:
      pPc: { from: 2, to: 8 }
      p: decimal(pPc/100)
      aPc: { from: 85, to: 95, step: 5 }
      a: decimal(aPc/100)
      bPc: { from: 4, to: 12, step: 2 }
      b: decimal(bPc/100)
      result: p*a/(p*a+(1-p)*b)
    constraints:
      - abs(result - (a)) > 0.003
    stem: At an airport, <<pPc>>% of bags hold fruit. A dog signals at <<aPc>>% of bags with fruit, and at <<bPc>>% of other bags. Find the probability that a bag it signals at holds fruit. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(a, 3)>>
        name: Reverses the condition
        feedback: Check which fact is already known. That fact sets the group that you divide by.
    hints:
      - Find both paths that end in a signal.
    solution: The paths have probabilities <<p*a>> and <<(1-p)*b>>. $<<p*a>> \div <<p*a+(1-p)*b>>$ gives <<round(result, 3)>>.

  - slug: paper-two-alarms
    grade: excellence
    schedule: Forms and solves an equation for an unknown probability.
    type: number
    variables:
      pPc: { from: 55, to: 95, step: 5 }
      p: decimal(pPc/100)
      result: p
    constraints:
      - abs(result - (1-p)) > 0.001
    stem: Two alarms work independently, each with the same probability of sounding. The probability that at least one sounds is <<1-(1-p)^2>>. Find the probability that a given alarm sounds, as a decimal.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(1-p, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Write the probability that neither sounds in two ways.
    solution: $(1 - x)^2 = <<(1-p)^2>>$. As $1 - x$ cannot be negative, it is <<1-p>>, and $x = <<decimal(result)>>$.

  - slug: paper-premium
    grade: excellence
    schedule: Combines normal areas in a conditional probability.
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.1915, w: 0.8, B: 0.2881 }
          - { z: 0.5, A: 0.1915, w: 1.2, B: 0.3849 }
          - { z: 0.5, A: 0.1915, w: 1.5, B: 0.4332 }
          - { z: 0.5, A: 0.1915, w: 2, B: 0.4772 }
          - { z: 0.8, A: 0.2881, w: 0.5, B: 0.1915 }
          - { z: 0.8, A: 0.2881, w: 1.2, B: 0.3849 }
          - { z: 0.8, A: 0.2881, w: 1.5, B: 0.4332 }
          - { z: 0.8, A: 0.2881, w: 2, B: 0.4772 }
          - { z: 1.2, A: 0.3849, w: 0.5, B: 0.1915 }
          - { z: 1.2, A: 0.3849, w: 0.8, B: 0.2881 }
          - { z: 1.2, A: 0.3849, w: 1.5, B: 0.4332 }
          - { z: 1.2, A: 0.3849, w: 2, B: 0.4772 }
          - { z: 1.5, A: 0.4332, w: 0.5, B: 0.1915 }
          - { z: 1.5, A: 0.4332, w: 0.8, B: 0.2881 }
          - { z: 1.5, A: 0.4332, w: 1.2, B: 0.3849 }
          - { z: 1.5, A: 0.4332, w: 2, B: 0.4772 }
          - { z: 2, A: 0.4772, w: 0.5, B: 0.1915 }
          - { z: 2, A: 0.4772, w: 0.8, B: 0.2881 }
          - { z: 2, A: 0.4772, w: 1.2, B: 0.3849 }
          - { z: 2, A: 0.4772, w: 1.5, B: 0.4332 }
      m: { from: 100, to: 140, step: 5 }
      s: { from: 8, to: 15 }
      result: (0.5-B)/(0.5+A)
    constraints:
      - abs(result - (0.5-B)) > 0.003
    stem: |-
      The masses of kiwifruit from an orchard are normally distributed, with mean <<m>> g and standard deviation <<s>> g. All fruit over <<m-z*s>> g are exported, and no others. Find the probability that an exported fruit is over <<m+w*s>> g.

      The table gives the area under the standard normal curve between 0 and $z$.

      | $z$ | Area |
      | --- | --- |
      | 0.5 | 0.1915 |
      | 0.8 | 0.2881 |
      | 1.2 | 0.3849 |
      | 1.5 | 0.4332 |
      | 2 | 0.4772 |

      Give your answer to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(0.5-B, 3)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - The exported fruit are the whole group now.
    solution: The z-scores are $-<<z>>$ and $<<w>>$, with <<0.5+A>> and <<0.5-B>> of the fruit above them. $<<0.5-B>> \div <<0.5+A>>$ gives <<round(result, 3)>>.
