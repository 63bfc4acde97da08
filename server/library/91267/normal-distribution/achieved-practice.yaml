title: 'Practice: areas under the curve'
minutes: 10
ask: 5
questions:
  - slug: find-a-z-score
    type: number
    variables:
      m: { from: 100, to: 140, step: 5 }
      s: { from: 8, to: 15 }
      zTenths: { from: -25, to: 25 }
      z: decimal(zTenths/10)
      result: z
    constraints:
      - abs(result - (-z)) > 0.001
    stem: The masses of kiwifruit from an orchard are normally distributed, with mean <<m>> g and standard deviation <<s>> g. Find the z-score of a fruit of mass <<m+z*s>> g.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(-z, 4)>>
        name: Uses the wrong side of the mean
        feedback: Sketch the curve. Is the value above the mean, or below it?
    hints:
      - Subtract the mean, then divide by the standard deviation.
    solution: $z = (<<m+z*s>> - <<m>>) \div <<s>> = <<decimal(result)>>$.

  - slug: upper-tail
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.1915 }
          - { z: 0.8, A: 0.2881 }
          - { z: 1.2, A: 0.3849 }
          - { z: 1.5, A: 0.4332 }
          - { z: 2, A: 0.4772 }
      m: { from: 100, to: 140, step: 5 }
      s: { from: 8, to: 15 }
      result: 0.5-A
    constraints:
      - abs(result - (A)) > 0.0003
      - abs(result - (0.5+A)) > 0.0003
    stem: |-
      The masses of kiwifruit from an orchard are normally distributed, with mean <<m>> g and standard deviation <<s>> g. Find the probability that a fruit is heavier than <<m+z*s>> g.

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
      - answer: <<round(A, 4)>>
        name: Finds the wrong area under the curve
        feedback: Sketch the curve and shade the region wanted. Compare it with the region that the table gives.
      - answer: <<round(0.5+A, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Find $z$, then sketch the area that you want.
    solution: $z = (<<m+z*s>> - <<m>>) \div <<s>> = <<z>>$. The upper tail is $0.5 - <<A>> = <<round(result, 4)>>$.

  - slug: below-a-value
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.1915 }
          - { z: 0.8, A: 0.2881 }
          - { z: 1.2, A: 0.3849 }
          - { z: 1.5, A: 0.4332 }
          - { z: 2, A: 0.4772 }
      m: { from: 25, to: 45 }
      s: { from: 2, to: 6 }
      result: 0.5+A
    constraints:
      - abs(result - (A)) > 0.0003
      - abs(result - (0.5-A)) > 0.0003
    stem: |-
      The times for a bus trip are normally distributed, with mean <<m>> minutes and standard deviation <<s>> minutes. Find the probability that a trip takes less than <<m+z*s>> minutes.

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
      - answer: <<round(A, 4)>>
        name: Finds the wrong area under the curve
        feedback: Sketch the curve and shade the region wanted. Compare it with the region that the table gives.
      - answer: <<round(0.5-A, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - The area includes everything below the mean.
    solution: $z = (<<m+z*s>> - <<m>>) \div <<s>> = <<z>>$. The area is $0.5 + <<A>> = <<round(result, 4)>>$.
