title: 'Practice: two motions at once'
minutes: 12
ask: 5
questions:
  - slug: horizontal-part
    type: quantity
    variables:
      v: { from: 12, to: 26 }
      a: { from: 20, to: 70, step: 5 }
      result: v cos(a pi / 180)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((v sin(a pi / 180)) / result - 1) > 0.06
    stem: |
      A ball is kicked at <<v>> m s⁻¹, at <<a>>° above the horizontal. Find the horizontal component of its velocity.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(v sin(a pi / 180), 6)>> m/s
        name: Swaps sine and cosine
        feedback: Sketch the triangle. Is the side you want opposite the angle, or next to it?
    hints:
      - The horizontal side is next to the angle.
    solution: $v_x = <<v>>\cos <<a>>^\circ$, which gives **<<shown>> m s⁻¹**.
  - slug: vertical-part
    type: quantity
    variables:
      v: { from: 14, to: 28 }
      a: { from: 25, to: 55, step: 5 }
      result: v sin(a pi / 180)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((v cos(a pi / 180)) / result - 1) > 0.06
    stem: |
      A javelin is thrown at <<v>> m s⁻¹, at <<a>>° above the horizontal. Find the vertical component of its launch velocity.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(v cos(a pi / 180), 6)>> m/s
        name: Swaps sine and cosine
        feedback: Sketch the triangle. Is the side you want opposite the angle, or next to it?
    hints:
      - The vertical side is opposite the angle.
    solution: $v_y = <<v>>\sin <<a>>^\circ$, which gives **<<shown>> m s⁻¹**.
  - slug: time-to-top
    type: quantity
    variables:
      u: { from: 6, to: 18 }
      w: { from: 8, to: 20 }
      result: u / 9.8
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((u / 4.9) / result - 1) > 0.06
    stem: |
      A ball is launched with velocity components of <<w>> m s⁻¹ horizontally and <<u>> m s⁻¹ upwards. How long does it take to reach its highest point? Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> s
    tolerance: 2%
    mistakes:
      - answer: <<round(u / 4.9, 6)>> s
        name: Confuses time to the top with time of flight
        feedback: Does your time cover the trip up, or the trip up and down?
    hints:
      - At the top, the vertical velocity is zero.
    solution: Vertically, $0 = <<u>> - 9.8t$, which gives **<<shown>> s**.
  - slug: force-at-top
    type: choice
    stem: A netball is at the top of its curved path. Ignoring air resistance, what is the net force on it?
    options:
      - Its weight, straight down
      - A force in its direction of travel
      - Zero, for an instant
      - Its weight plus a forward force
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks motion needs a forward force
        feedback: A force is needed to change velocity, not to keep it.
      - answer: 4
        name: Thinks motion needs a forward force
        feedback: A force is needed to change velocity, not to keep it.
    hints:
      - What is still pushing or pulling on it?
    solution: Nothing is touching the ball, so the only force is its weight, straight down.
