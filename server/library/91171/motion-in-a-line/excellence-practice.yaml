title: 'Practice: reasoning about motion'
minutes: 12
ask: 5
questions:
  - slug: catch-up
    type: quantity
    variables:
      v: { from: 4, to: 8, step: 0.5 }
      a: { from: 0.8, to: 2, step: 0.2 }
      result: 2 v^2 / a
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A runner passes a waiting scooter at a steady <<v>> m s⁻¹. At that moment the scooter starts from rest, accelerating at <<a>> m s⁻² the same way. How far does it go before it catches her?

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    hints:
      - Set their displacements equal, and solve for the time.
    solution: $vt = \frac12 at^2$ gives $t = \frac{2v}{a} = <<round(2 v / a, 2)>>$ s. Multiplying by <<v>> m s⁻¹ gives **<<shown>> m**.
  - slug: scale-braking
    type: quantity
    variables:
      d: { from: 8, to: 16 }
      p: { from: 20, to: 80, step: 10 }
      k: decimal(1 + p / 100)
      result: d k^2
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((d k) / result - 1) > 0.06
    stem: |
      A car brakes to rest in <<d>> m. Find its braking distance when it starts <<p>>% faster, with the same constant deceleration.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(d k, 6)>> m
        name: Treats a square law as proportional
        feedback: Look for a square in the relationship. How does it change the factor?
    hints:
      - Write the braking distance in terms of speed and deceleration.
    solution: $d = \frac{v^2}{2a}$, so the distance is multiplied by $<<k>>^2$. This gives **<<shown>> m**.
  - slug: distance-in-letters
    type: expression
    variables:
      k: { from: 2, to: 7 }
      n: { from: 2, to: 9 }
    stem: A trolley accelerates steadily from speed $v$ to speed $<<k>>v$ in a time $<<n>>t$. Write the distance it travels in terms of $v$ and $t$.
    answer: <<(k + 1) n v t / 2>>
    hints:
      - Find its average speed first.
    solution: With constant acceleration, $d = \frac{v + <<k>>v}{2} \times <<n>>t = <<(k + 1) n v t / 2>>$.
