title: 'Practice: components and equilibrium'
minutes: 12
ask: 5
questions:
  - slug: angled-pull
    type: quantity
    variables:
      m: { from: 15, to: 35, step: 5 }
      F: { from: 80, to: 120, step: 10 }
      a: { from: 20, to: 35, step: 5 }
      f: { from: 20, to: 45, step: 5 }
      h: F cos(a pi / 180)
      result: (h - f) / m
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs(((F sin(a pi / 180) - f) / m) / result - 1) > 0.06
      - abs((h / m) / result - 1) > 0.06
    stem: |
      A <<m>> kg sled is pulled over level snow with a force of <<F>> N, at <<a>>° above the horizontal. Friction is <<f>> N. Find its acceleration.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s^2
    tolerance: 2%
    mistakes:
      - answer: <<round((F sin(a pi / 180) - f) / m, 6)>> m/s^2
        name: Swaps sine and cosine
        feedback: Sketch the triangle. Is the side you want opposite the angle, or next to it?
      - answer: <<round(h / m, 6)>> m/s^2
        name: Confuses one force with the net force
        feedback: Draw every force. Only their combined effect equals $ma$.
    hints:
      - Find the horizontal component of the pull.
    solution: The horizontal pull is $<<F>>\cos <<a>>^\circ = <<round(h, 1)>>$ N. Subtract <<f>> N and divide by <<m>> kg to get **<<shown>> m s⁻²**.
  - slug: plank
    type: quantity
    variables:
      L: { from: 4, to: 6 }
      w: { from: 150, to: 300, step: 50 }
      P: { from: 550, to: 850, step: 50 }
      d: { from: 1, to: 3, step: 0.5 }
      result: P d / L + w / 2
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((P d / L) / result - 1) > 0.06
    stem: |
      A uniform, level plank is <<L>> m long and weighs <<w>> N. It rests on supports A and B at its ends. A painter weighing <<P>> N stands <<d>> m from A. Find the support force at B.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    mistakes:
      - answer: <<round(P d / L, 6)>> N
        name: Leaves out the weight of the beam
        feedback: The beam has weight too, which acts at its centre.
    hints:
      - Take torques about A.
    solution: About A, $F_B \times <<L>> = <<P>> \times <<d>> + <<w>> \times <<decimal(L / 2)>>$. This gives **<<shown>> N**.
  - slug: two-ropes
    type: quantity
    variables:
      a: { from: 200, to: 500, step: 50 }
      b: { from: 150, to: 450, step: 50 }
      m: { from: 400, to: 900, step: 100, except: [800] }
      result: sqrt(a^2 + b^2) / m
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs(((a + b) / m) / result - 1) > 0.06
    stem: |
      The only horizontal forces on a <<m>> kg boat are <<a>> N north and <<b>> N east. Find the size of its acceleration.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s^2
    tolerance: 2%
    mistakes:
      - answer: <<round((a + b) / m, 6)>> m/s^2
        name: Adds perpendicular vectors as numbers
        feedback: These vectors are at right angles. Draw them as a triangle.
    hints:
      - Use Pythagoras to find the net force.
    solution: The net force is $\sqrt{<<a>>^2 + <<b>>^2} = <<round(sqrt(a^2 + b^2), 1)>>$ N. Dividing by <<m>> kg gives **<<shown>> m s⁻²**.
