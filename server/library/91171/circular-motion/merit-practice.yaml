title: 'Practice: from period to force'
minutes: 12
ask: 5
questions:
  - slug: turns-to-force
    type: quantity
    variables:
      m: { from: 25, to: 45, step: 5 }
      r: { from: 1.2, to: 2, step: 0.2 }
      n: { from: 4, to: 7 }
      t: { from: 20, to: 30, step: 2 }
      v: 2 pi r n / t
      result: m v^2 / r
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((m v / r) / result - 1) > 0.06
    stem: |
      A <<m>> kg child sits <<r>> m from the centre of a playground roundabout. It makes <<n>> turns in <<t>> s, at a steady rate. Find the centripetal force on the child.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    mistakes:
      - answer: <<round(m v / r, 6)>> N
        name: Forgets to square
        feedback: Check which quantity in the formula is squared.
    hints:
      - Find the period, then the speed.
    solution: $T = <<round(t / n, 3)>>$ s, so $v = 2\pi r/T = <<round(v, 3)>>$ m s⁻¹. Then $F = mv^2/r$ gives **<<shown>> N**.
  - slug: top-speed
    type: quantity
    variables:
      m: { from: 1000, to: 1500, step: 100 }
      F: { from: 4000, to: 7000, step: 500 }
      r: { from: 30, to: 80, step: 10 }
      result: sqrt(F r / m)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((F r / m) / result - 1) > 0.06
    stem: |
      Friction can give a <<m>> kg car a sideways force of at most <<F>> N. Find its top speed on a flat bend of radius <<r>> m.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(F r / m, 6)>> m/s
        name: Forgets the square root
        feedback: You have found the square of the quantity. One step is left.
    hints:
      - Friction provides the centripetal force.
    solution: $v^2 = \frac{Fr}{m} = \frac{<<F>> \times <<r>>}{<<m>>}$. The square root gives **<<shown>> m s⁻¹**.
  - slug: ride-period
    type: quantity
    variables:
      a: { from: 4, to: 12 }
      r: { from: 4, to: 9 }
      v: sqrt(a r)
      result: 2 pi r / v
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((r / v) / result - 1) > 0.06
    stem: |
      A fairground ride moves people in a horizontal circle of radius <<r>> m, with a centripetal acceleration of <<a>> m s⁻². Find the time for one turn.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> s
    tolerance: 2%
    mistakes:
      - answer: <<round(r / v, 6)>> s
        name: Confuses radius with diameter or circumference
        feedback: Check which length of the circle the formula needs.
    hints:
      - Find the speed from the acceleration first.
    solution: $v = \sqrt{ar} = <<round(v, 2)>>$ m s⁻¹. Then $T = 2\pi r/v$ gives **<<shown>> s**.
