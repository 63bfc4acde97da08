title: 'Practice: ranges and cut-offs'
minutes: 10
ask: 5
questions:
  - slug: expected-in-a-range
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
      n: { from: 500, to: 2000, step: 250 }
      result: n*(A+B)
    constraints:
      - abs(result - (n*abs(A-B))) > 3
    stem: |-
      The masses of kiwifruit from an orchard are normally distributed, with mean <<m>> g and standard deviation <<s>> g. Of <<n>> fruit, how many are expected to weigh between <<m-z*s>> g and <<m+w*s>> g?

      The table gives the area under the standard normal curve between 0 and $z$.

      | $z$ | Area |
      | --- | --- |
      | 0.5 | 0.1915 |
      | 0.8 | 0.2881 |
      | 1.2 | 0.3849 |
      | 1.5 | 0.4332 |
      | 2 | 0.4772 |

      Round to the nearest whole number.
    answer: <<round(result, 0)>>
    tolerance: 1
    mistakes:
      - answer: <<round(n*abs(A-B), 0)>>
        name: Finds the wrong area under the curve
        feedback: Sketch the curve and shade the region wanted. Compare it with the region that the table gives.
    hints:
      - Are the two masses on the same side of the mean?
    solution: The z-scores are $-<<z>>$ and $<<w>>$, on opposite sides of the mean. The area is $<<A>> + <<B>> = <<A+B>>$. Multiply by <<n>> to get about <<round(result, 0)>> fruit.

  - slug: same-side
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.1915, w: 0.8, B: 0.2881 }
          - { z: 0.5, A: 0.1915, w: 1.2, B: 0.3849 }
          - { z: 0.5, A: 0.1915, w: 1.5, B: 0.4332 }
          - { z: 0.5, A: 0.1915, w: 2, B: 0.4772 }
          - { z: 0.8, A: 0.2881, w: 1.2, B: 0.3849 }
          - { z: 0.8, A: 0.2881, w: 1.5, B: 0.4332 }
          - { z: 0.8, A: 0.2881, w: 2, B: 0.4772 }
          - { z: 1.2, A: 0.3849, w: 1.5, B: 0.4332 }
          - { z: 1.2, A: 0.3849, w: 2, B: 0.4772 }
          - { z: 1.5, A: 0.4332, w: 2, B: 0.4772 }
      m: { from: 100, to: 140, step: 5 }
      s: { from: 8, to: 15 }
      result: B-A
    constraints:
      - abs(result - (A+B)) > 0.0006
    stem: |-
      The masses of kiwifruit from an orchard are normally distributed, with mean <<m>> g and standard deviation <<s>> g. Find the probability that a fruit weighs between <<m+z*s>> g and <<m+w*s>> g.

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
    tolerance: 0.0002
    mistakes:
      - answer: <<round(A+B, 4)>>
        name: Finds the wrong area under the curve
        feedback: Sketch the curve and shade the region wanted. Compare it with the region that the table gives.
    hints:
      - Sketch the region. Both values are above the mean.
    solution: 'The z-scores are <<z>> and <<w>>. Subtract their areas: $<<B>> - <<A>> = <<round(result, 4)>>$.'

  - slug: lower-cut-off
    type: number
    variables:
      row:
        oneOf:
          - { t: 2, z: 2.054 }
          - { t: 5, z: 1.645 }
          - { t: 10, z: 1.282 }
          - { t: 15, z: 1.036 }
          - { t: 20, z: 0.842 }
      m: { from: 100, to: 140, step: 5 }
      s: { from: 8, to: 15 }
      result: m-z*s
    constraints:
      - abs(result - (m+z*s)) > 0.3
    stem: |-
      The masses of kiwifruit from an orchard are normally distributed, with mean <<m>> g and standard deviation <<s>> g. The lightest <<t>>% are rejected. Find the cut-off mass, in grams.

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
      - answer: <<round(m+z*s, 1)>>
        name: Uses the wrong side of the mean
        feedback: Sketch the curve. Is the value above the mean, or below it?
    hints:
      - Find the area between the cut-off and the mean.
    solution: That area is <<decimal((50-t)/100)>>, so $z = -<<z>>$. The cut-off is $<<m>> - <<z>> \times <<s>>$, or <<round(result, 1)>> g.
