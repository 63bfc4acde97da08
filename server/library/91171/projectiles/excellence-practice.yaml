title: 'Practice: will it clear the bar?'
minutes: 12
ask: 5
questions:
  - slug: clearance
    type: quantity
    variables:
      v: { from: 19, to: 24 }
      a: { from: 35, to: 45, step: 5 }
      d: { from: 22, to: 34, step: 2 }
      u: v sin(a pi / 180)
      t: d / (v cos(a pi / 180))
      h: u t - 4.9 t^2
      result: h - 3
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - h > 6
      - result >= 0.01
      - abs((u t + 4.9 t^2 - 3) / result - 1) > 0.06
    stem: |
      A ball is kicked from level ground at <<v>> m s⁻¹, at <<a>>° above the horizontal. A crossbar is <<d>> m away and 3.0 m high. How far above the bar does the ball pass? Keep full values in your working. Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(u t + 4.9 t^2 - 3, 6)>> m
        name: Ignores the direction of a vector
        feedback: Choose a positive direction, and give the opposite direction a minus sign.
    hints:
      - Use the horizontal motion to find when it reaches the bar.
    solution: $t = <<d>> \div (<<v>>\cos <<a>>^\circ) = <<round(t, 3)>>$ s. Its height is then $<<round(u, 2)>>t - 4.9t^2 = <<round(h, 2)>>$ m. It clears the bar by **<<shown>> m**.
  - slug: landing-speed
    type: quantity
    variables:
      d: { from: 10, to: 24, step: 2 }
      h: { from: 8, to: 20, step: 2 }
      t: sqrt(h / 4.9)
      result: sqrt((d / t)^2 + 19.6 h)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((d / t + 9.8 t) / result - 1) > 0.06
    stem: |
      A stone thrown horizontally from <<h>> m above a lake travels <<d>> m horizontally before it hits the water. Find its speed as it hits. Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(d / t + 9.8 t, 6)>> m/s
        name: Adds perpendicular vectors as numbers
        feedback: These vectors are at right angles. Draw them as a triangle.
    hints:
      - Find the time, then both components of the final velocity.
    solution: $<<h>> = 4.9t^2$ gives $t = <<round(t, 2)>>$ s. So $v_x = <<round(d / t, 2)>>$ m s⁻¹ and $v_y = 9.8t = <<round(9.8 t, 2)>>$ m s⁻¹. Pythagoras gives **<<shown>> m s⁻¹**.
  - slug: scale-range
    type: quantity
    variables:
      d: { from: 10, to: 24 }
      k: { from: 1.2, to: 1.8, step: 0.1 }
      result: d k^2
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((d k) / result - 1) > 0.06
    stem: |
      A ball launched from level ground lands <<d>> m away. It is launched again at the same angle, <<k>> times as fast. Find its new range. Ignore air resistance.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(d k, 6)>> m
        name: Treats a square law as proportional
        feedback: Look for a square in the relationship. How does it change the factor?
    hints:
      - What happens to the time of flight, and to the horizontal velocity?
    solution: The time of flight and the horizontal velocity are each multiplied by <<k>>. The range is multiplied by $<<k>>^2$, giving **<<shown>> m**.
