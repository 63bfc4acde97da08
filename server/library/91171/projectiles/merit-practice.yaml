title: 'Practice: height and range'
minutes: 12
ask: 5
questions:
  - slug: range
    type: quantity
    variables:
      v: { from: 12, to: 24 }
      a: { from: 25, to: 60, step: 5 }
      u: v sin(a pi / 180)
      w: v cos(a pi / 180)
      result: u w / 4.9
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((u w / 9.8) / result - 1) > 0.06
    stem: |
      A ball is kicked from level ground at <<v>> m s⁻¹, at <<a>>° above the horizontal. How far away does it land? Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(u w / 9.8, 6)>> m
        name: Confuses time to the top with time of flight
        feedback: Does your time cover the trip up, or the trip up and down?
    hints:
      - Find the time of flight from the vertical motion.
    solution: The components are <<round(u, 2)>> m s⁻¹ up and <<round(w, 2)>> m s⁻¹ across. The flight lasts $2v_y \div 9.8 = <<round(u / 4.9, 2)>>$ s. The range is $v_x t$, or **<<shown>> m**.
  - slug: greatest-height
    type: quantity
    variables:
      v: { from: 14, to: 25 }
      a: { from: 30, to: 65, step: 5 }
      u: v sin(a pi / 180)
      result: u^2 / 19.6
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs(((v^2 - u^2) / 19.6) / result - 1) > 0.06
    stem: |
      A golf ball leaves the ground at <<v>> m s⁻¹, at <<a>>° above the horizontal. How high does it rise? Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round((v^2 - u^2) / 19.6, 6)>> m
        name: Swaps sine and cosine
        feedback: Sketch the triangle. Is the side you want opposite the angle, or next to it?
    hints:
      - Use only the vertical component.
    solution: $v_y = <<round(u, 2)>>$ m s⁻¹. Then $0 = v_y^2 - 2 \times 9.8 \times h$ gives **<<shown>> m**.
  - slug: off-a-cliff
    type: quantity
    variables:
      v: { from: 6, to: 15 }
      h: { from: 10, to: 40, step: 2 }
      t: sqrt(h / 4.9)
      result: v t
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((v h / 4.9) / result - 1) > 0.06
    stem: |
      A stone is thrown horizontally at <<v>> m s⁻¹, from <<h>> m above the sea. How far does it travel horizontally before it hits the water? Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(v h / 4.9, 6)>> m
        name: Forgets the square root
        feedback: You have found the square of the quantity. One step is left.
    hints:
      - Its initial vertical velocity is zero. How long does it fall?
    solution: Vertically, $<<h>> = 4.9t^2$, so $t = <<round(t, 2)>>$ s. Multiplying by <<v>> m s⁻¹ gives **<<shown>> m**.
