title: 'Practice: moving in a circle'
minutes: 12
ask: 5
questions:
  - slug: lap-speed
    type: quantity
    variables:
      r: { from: 3, to: 7, step: 0.5 }
      T: { from: 9, to: 16 }
      result: 2 pi r / T
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((r / T) / result - 1) > 0.06
    stem: |
      A rider on a merry-go-round moves in a circle of radius <<r>> m, once every <<T>> s. Find her speed.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(r / T, 6)>> m/s
        name: Confuses radius with diameter or circumference
        feedback: Check which length of the circle the formula needs.
    hints:
      - One lap is one circumference.
    solution: $v = \frac{2\pi \times <<r>>}{<<T>>}$, which gives **<<shown>> m s⁻¹**.
  - slug: bend-acceleration
    type: quantity
    variables:
      v: { from: 6, to: 12 }
      r: { from: 20, to: 45, step: 5 }
      result: v^2 / r
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((v / r) / result - 1) > 0.06
    stem: |
      A cyclist rounds a bend of radius <<r>> m at a steady <<v>> m s⁻¹. Find the size of his acceleration.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s^2
    tolerance: 2%
    mistakes:
      - answer: <<round(v / r, 6)>> m/s^2
        name: Forgets to square
        feedback: Check which quantity in the formula is squared.
    hints:
      - Use $a_c = v^2/r$.
    solution: $a_c = \frac{<<v>>^2}{<<r>>}$, which gives **<<shown>> m s⁻²**.
  - slug: poi-force
    type: quantity
    variables:
      m: { from: 0.05, to: 0.15, step: 0.01 }
      v: { from: 3, to: 6, step: 0.5 }
      r: { from: 0.4, to: 0.7, step: 0.1 }
      result: m v^2 / r
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((m v / r) / result - 1) > 0.06
    stem: |
      A <<m>> kg poi moves at a steady <<v>> m s⁻¹ in a horizontal circle of radius <<r>> m. Find the centripetal force.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    mistakes:
      - answer: <<round(m v / r, 6)>> N
        name: Forgets to square
        feedback: Check which quantity in the formula is squared.
    hints:
      - Use $F_c = mv^2/r$.
    solution: $F_c = \frac{<<m>> \times <<v>>^2}{<<r>>}$, which gives **<<shown>> N**.
  - slug: force-direction
    type: choice
    stem: A car goes round a flat roundabout at a steady speed. Which way does the net force on it point?
    options:
      - Towards the centre
      - Away from the centre
      - Along the tangent
      - Straight downwards
    answer: 1
    mistakes:
      - answer: 2
        name: Believes in an outward force
        feedback: No object pushes it outwards. Think about which way its velocity is changing.
      - answer: 3
        name: Thinks motion needs a forward force
        feedback: A force is needed to change velocity, not to keep it.
    hints:
      - The net force points the way that the velocity is changing.
    solution: The velocity keeps turning inwards, so the acceleration and net force point towards the centre.
