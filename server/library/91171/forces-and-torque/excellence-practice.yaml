title: 'Practice: tipping points and slopes'
minutes: 12
ask: 5
questions:
  - slug: about-to-tip
    type: quantity
    variables:
      L: { from: 5, to: 7 }
      d: { from: 1.2, to: 2, step: 0.2 }
      m: { from: 20, to: 40, step: 5 }
      n: { from: 50, to: 75, step: 5 }
      s: decimal(L / 2 - d)
      result: m s / n
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - m s / n < d
      - result >= 0.01
      - abs((m L / (2 n)) / result - 1) > 0.06
    stem: |
      A uniform <<m>> kg plank, <<L>> m long, lies loose on a wharf with <<d>> m sticking out. How far past the edge can a <<n>> kg person stand before it tips?

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(m L / (2 n), 6)>> m
        name: Uses the wrong distance for a torque
        feedback: Pair each force with its own distance from the pivot.
    hints:
      - When it is about to tip, the edge is the pivot.
    solution: The centre is <<s>> m back from the edge. So $<<n>>g \times x = <<m>>g \times <<s>>$, which gives **<<shown>> m**.
  - slug: hidden-friction
    type: quantity
    variables:
      m: { from: 50, to: 80, step: 5, except: [80] }
      b: { from: 15, to: 30, step: 5 }
      a: { from: 0.8, to: 2, step: 0.2 }
      w: 9.8 m sin(b pi / 180)
      result: w - m a
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((m a) / result - 1) > 0.06
      - abs((9.8 m cos(b pi / 180) - m a) / result - 1) > 0.06
    stem: |
      A <<m>> kg skier accelerates at <<a>> m s⁻² straight down a <<b>>° slope, without pushing. Find the total force resisting her motion. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    mistakes:
      - answer: <<round(m a, 6)>> N
        name: Confuses one force with the net force
        feedback: Draw every force. Only their combined effect equals $ma$.
      - answer: <<round(9.8 m cos(b pi / 180) - m a, 6)>> N
        name: Swaps sine and cosine
        feedback: Sketch the triangle. Is the side you want opposite the angle, or next to it?
    hints:
      - Compare the component of weight down the slope with the net force.
    solution: Down the slope, $mg\sin\theta = <<round(w, 1)>>$ N. The net force is only $ma = <<m a>>$ N. Resistance is the difference, **<<shown>> N**.
  - slug: support-in-letters
    type: expression
    variables:
      L: { from: 4, to: 12 }
      w: { from: 100, to: 400, step: 20 }
    stem: A uniform, level beam is <<L>> m long and weighs <<w>> N. It rests on supports A and B at its ends. A load of $W$ newtons sits $x$ metres from A. Write the support force at B, in newtons, in terms of $W$ and $x$.
    answer: <<W x / L + w / 2>>
    mistakes:
      - answer: <<W x / L>>
        name: Leaves out the weight of the beam
        feedback: The beam has weight too, which acts at its centre.
    hints:
      - Take torques about A, keeping the letters.
    solution: $F_B \times <<L>> = Wx + <<w>> \times <<decimal(L / 2)>>$, so $F_B = <<W x / L + w / 2>>$.
