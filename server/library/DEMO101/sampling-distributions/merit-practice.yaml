title: 'Practice: the central limit theorem'
minutes: 10
ask: 5
questions:
  - slug: mean-above
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.6915 }
          - { z: 1, A: 0.8413 }
          - { z: 1.5, A: 0.9332 }
          - { z: 2, A: 0.9772 }
          - { z: 2.5, A: 0.9938 }
      m: { from: 25, to: 40 }
      k: { from: 6, to: 10 }
      dTenths: { from: 10, to: 20, step: 5 }
      d: decimal(dTenths/10)
      result: 1-A
    constraints:
      - abs(result - (A)) > 0.0003
    stem: |-
      Travel times have mean <<m>> minutes and standard deviation <<k*d>> minutes. Use a normal approximation to find the probability that a random sample of <<k^2>> has a mean above <<m+z*d>> minutes.

      The table gives standard normal probabilities.

      | $z$ | $P(Z < z)$ |
      | --- | --- |
      | 0.5 | 0.6915 |
      | 1 | 0.8413 |
      | 1.5 | 0.9332 |
      | 2 | 0.9772 |
      | 2.5 | 0.9938 |

      Give your answer to 4 decimal places.
    answer: <<round(result, 4)>>
    tolerance: 0.0001
    mistakes:
      - answer: <<round(A, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Find the standard error, then $z$.
    solution: The standard error is $<<k*d>> \div <<k>> = <<d>>$, so $z = <<z>>$. The upper tail is $1 - <<A>> = <<round(result, 4)>>$.

  - slug: proportion-below
    type: number
    variables:
      row:
        oneOf:
          - { p: 0.2, h: 0.4, z: 0.5, A: 0.6915 }
          - { p: 0.2, h: 0.4, z: 1, A: 0.8413 }
          - { p: 0.2, h: 0.4, z: 1.5, A: 0.9332 }
          - { p: 0.2, h: 0.4, z: 2, A: 0.9772 }
          - { p: 0.2, h: 0.4, z: 2.5, A: 0.9938 }
          - { p: 0.5, h: 0.5, z: 0.5, A: 0.6915 }
          - { p: 0.5, h: 0.5, z: 1, A: 0.8413 }
          - { p: 0.5, h: 0.5, z: 1.5, A: 0.9332 }
          - { p: 0.5, h: 0.5, z: 2, A: 0.9772 }
          - { p: 0.5, h: 0.5, z: 2.5, A: 0.9938 }
          - { p: 0.1, h: 0.3, z: 0.5, A: 0.6915 }
          - { p: 0.1, h: 0.3, z: 1, A: 0.8413 }
          - { p: 0.1, h: 0.3, z: 1.5, A: 0.9332 }
          - { p: 0.1, h: 0.3, z: 2, A: 0.9772 }
          - { p: 0.1, h: 0.3, z: 2.5, A: 0.9938 }
      k: { oneOf: [10, 20, 25] }
      d: h/k
      result: 1-A
    constraints:
      - abs(result - (A)) > 0.0003
    stem: |-
      In a city, <<100*p>>% of workers commute by bus. Use a normal approximation, with no continuity correction, to find the probability that the proportion in a random sample of <<k^2>> is below <<p-z*d>>.

      The table gives standard normal probabilities.

      | $z$ | $P(Z < z)$ |
      | --- | --- |
      | 0.5 | 0.6915 |
      | 1 | 0.8413 |
      | 1.5 | 0.9332 |
      | 2 | 0.9772 |
      | 2.5 | 0.9938 |

      Give your answer to 4 decimal places.
    answer: <<round(result, 4)>>
    tolerance: 0.0001
    mistakes:
      - answer: <<round(A, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Find the standard error of a proportion, then use symmetry.
    solution: The standard error is $\sqrt{<<p>> \times <<1-p>> \div <<k^2>>} = <<d>>$, so $z = -<<z>>$. The lower tail is $1 - <<A>> = <<round(result, 4)>>$.

  - slug: mean-within
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.6915 }
          - { z: 1, A: 0.8413 }
          - { z: 1.5, A: 0.9332 }
          - { z: 2, A: 0.9772 }
          - { z: 2.5, A: 0.9938 }
      k: { from: 6, to: 10 }
      d: { from: 2, to: 6, step: 2 }
      result: 2*A-1
    constraints:
      - abs(result - (A)) > 0.0006
      - z*d > 1
    stem: |-
      Weekly food spending has a standard deviation of <<k*d>> dollars. Use a normal approximation to find the probability that the mean of a random sample of <<k^2>> is within <<z*d>> dollars of the population mean.

      The table gives standard normal probabilities.

      | $z$ | $P(Z < z)$ |
      | --- | --- |
      | 0.5 | 0.6915 |
      | 1 | 0.8413 |
      | 1.5 | 0.9332 |
      | 2 | 0.9772 |
      | 2.5 | 0.9938 |

      Give your answer to 4 decimal places.
    answer: <<round(result, 4)>>
    tolerance: 0.0002
    mistakes:
      - answer: <<round(A, 4)>>
        name: Finds the wrong area under the curve
        feedback: Sketch the curve and shade the region wanted. Compare it with the region that the table gives.
    hints:
      - How many standard errors is that distance? Remove both tails.
    solution: The standard error is <<d>>, so $z$ runs from $-<<z>>$ to $<<z>>$. Each tail is <<1-A>>, which leaves <<round(result, 4)>>.
