title: 'Practice: net force and torque'
minutes: 12
ask: 5
questions:
  - slug: crate
    type: quantity
    variables:
      m: { from: 15, to: 40, step: 5 }
      F: { from: 80, to: 150, step: 10 }
      f: { from: 20, to: 60, step: 5 }
      result: (F - f) / m
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((F / m) / result - 1) > 0.06
    stem: |
      A <<m>> kg crate is pulled along a level floor by a horizontal force of <<F>> N, against <<f>> N of friction. Find its acceleration.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s^2
    tolerance: 2%
    mistakes:
      - answer: <<round(F / m, 6)>> m/s^2
        name: Confuses one force with the net force
        feedback: Draw every force. Only their combined effect equals $ma$.
    hints:
      - Find the net force first.
    solution: The net force is $<<F>> - <<f>> = <<F - f>>$ N. Dividing by <<m>> kg gives **<<shown>> m s⁻²**.
  - slug: spanner
    type: quantity
    variables:
      F: { from: 30, to: 90, step: 5 }
      d: { from: 15, to: 45, step: 5 }
      result: F d / 100
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((F d) / result - 1) > 0.06
    stem: |
      A force of <<F>> N acts at right angles to a spanner, <<d>> cm from the centre of a nut. Find the torque.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N m
    tolerance: 2%
    mistakes:
      - answer: <<round(F d, 6)>> N m
        name: Leaves a length in centimetres
        feedback: Change lengths to metres before you substitute.
    hints:
      - Use $\tau = Fd$, with the distance in metres.
    solution: $\tau = <<F>> \times <<decimal(d / 100)>>$, which gives **<<shown>> N m**.
  - slug: seesaw
    type: quantity
    variables:
      m: { from: 20, to: 35 }
      n: { from: 40, to: 65, step: 5 }
      d: { from: 1.2, to: 2, step: 0.1 }
      result: m d / n
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((n d / m) / result - 1) > 0.06
    stem: |
      A <<m>> kg child sits <<d>> m from the central pivot of a uniform seesaw. How far from the pivot must her <<n>> kg cousin sit to balance it? Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(n d / m, 6)>> m
        name: Uses the wrong distance for a torque
        feedback: Pair each force with its own distance from the pivot.
    hints:
      - The two torques must be equal in size.
    solution: $<<m>> \times 9.8 \times <<d>> = <<n>> \times 9.8 \times d$. Solving for $d$ gives **<<shown>> m**.
