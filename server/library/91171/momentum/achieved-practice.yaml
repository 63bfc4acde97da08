title: 'Practice: momentum and its changes'
minutes: 12
ask: 5
questions:
  - slug: player-momentum
    type: quantity
    variables:
      m: { from: 60, to: 105, step: 5, except: [80, 85] }
      v: { from: 4, to: 8, step: 0.5 }
      result: m v
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((9.8 m v) / result - 1) > 0.06
    stem: |
      A <<m>> kg rugby player runs at <<v>> m s⁻¹. Find the size of her momentum.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> kg m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(9.8 m v, 6)>> kg m/s
        name: Confuses mass with weight
        feedback: Mass is in kilograms and weight is a force. Check where you need $g$.
    hints:
      - Use $p = mv$.
    solution: $p = <<m>> \times <<v>>$, which gives **<<shown>> kg m s⁻¹**.
  - slug: catch-force
    type: quantity
    variables:
      v: { from: 12, to: 28 }
      t: { from: 0.05, to: 0.2, step: 0.01 }
      result: 0.16 v / t
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A 0.16 kg cricket ball moving at <<v>> m s⁻¹ is stopped in <<t>> s. Find the size of the average net force on it.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    hints:
      - Divide the change in momentum by the time.
    solution: $\Delta p = 0.16 \times <<v>> = <<0.16 v>>$ kg m s⁻¹. Dividing by <<t>> s gives **<<shown>> N**.
  - slug: curling-impulse
    type: quantity
    variables:
      F: { from: 12, to: 30, step: 2 }
      t: { from: 1.2, to: 2.4, step: 0.2 }
      result: F t
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A net force of <<F>> N acts on a curling stone at Naseby for <<t>> s. Find the size of its change in momentum.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> kg m/s
    tolerance: 2%
    hints:
      - Use $\Delta p = F\Delta t$.
    solution: $\Delta p = <<F>> \times <<t>>$, which gives **<<shown>> kg m s⁻¹**.
