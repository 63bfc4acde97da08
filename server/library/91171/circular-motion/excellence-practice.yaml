title: 'Practice: changing the circle'
minutes: 12
ask: 5
questions:
  - slug: same-period
    type: quantity
    variables:
      F: { from: 20, to: 50, step: 5 }
      r: { from: 0.6, to: 1, step: 0.1 }
      s: { from: 1.4, to: 2.2, step: 0.2 }
      result: F s / r
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A child <<r>> m from the centre of a steadily turning roundabout needs a centripetal force of <<F>> N. What force does she need at <<s>> m from the centre, if it turns at the same rate?

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    hints:
      - Her period stays the same, but her speed does not.
    solution: $F = 4\pi^2 mr/T^2$, so force is proportional to radius. $<<F>> \times <<s>> \div <<r>>$ gives **<<shown>> N**.
  - slug: grip-limit
    type: quantity
    variables:
      p: { from: 30, to: 70, step: 5 }
      r: { from: 25, to: 90, step: 5 }
      result: sqrt(0.098 p r)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((0.098 p r) / result - 1) > 0.06
      - abs((sqrt(p r / 100)) / result - 1) > 0.06
    stem: |
      The greatest friction force on a car is <<p>>% of its weight. Find its top speed on a flat bend of radius <<r>> m. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(0.098 p r, 6)>> m/s
        name: Forgets the square root
        feedback: You have found the square of the quantity. One step is left.
      - answer: <<round(sqrt(p r / 100), 6)>> m/s
        name: Confuses mass with weight
        feedback: Mass is in kilograms and weight is a force. Check where you need $g$.
    hints:
      - Call the mass $m$, and set friction equal to the centripetal force.
    solution: $<<decimal(p / 100)>>mg = mv^2/r$. The mass cancels, so $v^2 = <<0.098 p r>>$, giving **<<shown>> m s⁻¹**.
  - slug: scale-force
    type: expression
    variables:
      k: { from: 2, to: 6 }
      n: { from: 2, to: 9 }
    stem: An object moving in a circle needs a centripetal force $F$. Its speed is multiplied by <<k>>, and the radius by <<n>>. Write the new force exactly, in terms of $F$.
    answer: <<k^2 F / n>>
    mistakes:
      - answer: <<k F / n>>
        name: Treats a square law as proportional
        feedback: Look for a square in the relationship. How does it change the factor?
    hints:
      - Put each factor into $mv^2/r$.
    solution: The speed multiplies the force by $<<k>>^2$, and the radius divides it by <<n>>. The new force is $<<k^2 F / n>>$.
