title: 'Practice: conserving energy'
minutes: 12
ask: 5
questions:
  - slug: ramp-speed
    type: quantity
    variables:
      m: { from: 45, to: 75, step: 5 }
      h: { from: 1.2, to: 3.6, step: 0.2 }
      result: sqrt(19.6 h)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((19.6 h) / result - 1) > 0.06
      - abs((sqrt(9.8 h)) / result - 1) > 0.06
    stem: |
      A <<m>> kg skater starts from rest and rolls down a curved ramp <<h>> m high. Find her speed at the bottom, ignoring friction. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(19.6 h, 6)>> m/s
        name: Forgets the square root
        feedback: You have found the square of the quantity. One step is left.
      - answer: <<round(sqrt(9.8 h), 6)>> m/s
        name: Leaves out the half
        feedback: Check the formula for a factor of one half.
    hints:
      - Gravitational potential energy becomes kinetic energy.
    solution: $mgh = \frac12 mv^2$, so $v^2 = 2 \times 9.8 \times <<h>>$. This gives **<<shown>> m s⁻¹**.
  - slug: launcher
    type: quantity
    variables:
      k: { from: 200, to: 600, step: 50 }
      x: { from: 4, to: 9 }
      m: { from: 0.02, to: 0.06, step: 0.01 }
      w: k x^2 / 20000
      result: sqrt(2 w / m)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((100 sqrt(2 w / m)) / result - 1) > 0.06
    stem: |
      A spring with constant <<k>> N m⁻¹ is squashed by <<x>> cm. It fires a <<m>> kg ball horizontally. Find the launch speed, if all the stored energy goes to the ball.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(100 sqrt(2 w / m), 6)>> m/s
        name: Leaves a length in centimetres
        feedback: Change lengths to metres before you substitute.
    hints:
      - Find the stored energy first.
    solution: The spring stores $\frac12 kx^2 = <<decimal(w)>>$ J. Setting this equal to $\frac12 mv^2$ gives **<<shown>> m s⁻¹**.
  - slug: hanging-energy
    type: quantity
    variables:
      m: { from: 2, to: 8, step: 0.5, except: [8.0] }
      k: { from: 200, to: 500, step: 50 }
      x: 9.8 m / k
      result: k x^2 / 2
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((k x^2) / result - 1) > 0.06
      - abs((m^2 / (2 k)) / result - 1) > 0.06
    stem: |
      A <<m>> kg bag of kūmara hangs at rest from a spring with constant <<k>> N m⁻¹. Find the energy stored in the spring. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> J
    tolerance: 2%
    mistakes:
      - answer: <<round(k x^2, 6)>> J
        name: Leaves out the half
        feedback: Check the formula for a factor of one half.
      - answer: <<round(m^2 / (2 k), 6)>> J
        name: Confuses mass with weight
        feedback: Mass is in kilograms and weight is a force. Check where you need $g$.
    hints:
      - Use the weight to find the extension.
    solution: $x = mg/k = <<round(x, 4)>>$ m. Then $\frac12 kx^2$ gives **<<shown>> J**.
