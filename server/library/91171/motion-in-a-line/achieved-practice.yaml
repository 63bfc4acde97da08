title: 'Practice: velocity and acceleration'
minutes: 12
ask: 5
questions:
  - slug: find-acceleration
    type: quantity
    variables:
      u: { from: 3, to: 12 }
      v: { from: 15, to: 27 }
      t: { from: 4, to: 9 }
      result: (v - u) / t
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((v / t) / result - 1) > 0.06
    stem: |
      A car speeds up steadily from <<u>> m s⁻¹ to <<v>> m s⁻¹ in <<t>> s. Find its acceleration.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s^2
    tolerance: 2%
    mistakes:
      - answer: <<round(v / t, 6)>> m/s^2
        name: Leaves out the initial velocity
        feedback: The object was already moving at the start. Include that velocity.
    hints:
      - Divide the change in velocity by the time.
    solution: $a = \frac{<<v>> - <<u>>}{<<t>>}$, which gives **<<shown>> m s⁻²**.
  - slug: find-distance
    type: quantity
    variables:
      u: { from: 2, to: 6 }
      a: { from: 0.4, to: 1.2, step: 0.2 }
      t: { from: 3, to: 7 }
      result: u t + a t^2 / 2
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((u t + a t^2) / result - 1) > 0.06
      - abs((a t^2 / 2) / result - 1) > 0.06
    stem: |
      A cyclist moving at <<u>> m s⁻¹ accelerates at <<a>> m s⁻² for <<t>> s. How far does she travel in this time?

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(u t + a t^2, 6)>> m
        name: Leaves out the half
        feedback: Check the formula for a factor of one half.
      - answer: <<round(a t^2 / 2, 6)>> m
        name: Leaves out the initial velocity
        feedback: The object was already moving at the start. Include that velocity.
    hints:
      - Use $d = v_i t + \frac12 at^2$.
    solution: $d = <<u>> \times <<t>> + \frac12 \times <<a>> \times <<t>>^2$, which gives **<<shown>> m**.
  - slug: take-off-speed
    type: quantity
    variables:
      a: { from: 1.5, to: 2.5, step: 0.1 }
      d: { from: 150, to: 350, step: 25 }
      result: sqrt(2 a d)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((2 a d) / result - 1) > 0.06
    stem: |
      A small plane starts from rest and accelerates at <<a>> m s⁻² along <<d>> m of runway. Find its final speed.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(2 a d, 6)>> m/s
        name: Forgets the square root
        feedback: You have found the square of the quantity. One step is left.
    hints:
      - Choose the equation with no time in it.
    solution: $v_f^2 = 0 + 2 \times <<a>> \times <<d>> = <<2 a d>>$. The square root gives **<<shown>> m s⁻¹**.
