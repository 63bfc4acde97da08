title: 'Practice: accounting for energy'
minutes: 12
ask: 5
questions:
  - slug: luge-friction
    type: quantity
    variables:
      m: { from: 60, to: 90, step: 5 }
      h: { from: 10, to: 16 }
      d: { from: 100, to: 160, step: 10 }
      v: { from: 6, to: 10 }
      result: (9.8 m h - m v^2 / 2) / d
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A luge and rider of total mass <<m>> kg start from rest. They drop <<h>> m along a <<d>> m track, and reach <<v>> m s⁻¹. Find the average force resisting their motion. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    hints:
      - How much of the potential energy did not become kinetic energy?
    solution: They lose <<9.8 m h>> J of potential energy, and gain <<decimal(m v^2 / 2)>> J of kinetic energy. The difference is work against friction. Dividing it by <<d>> m gives **<<shown>> N**.
  - slug: trampoline
    type: quantity
    variables:
      m: { from: 35, to: 60, step: 5 }
      h: { from: 0.6, to: 1.4, step: 0.2 }
      x: { from: 0.3, to: 0.5, step: 0.05 }
      result: 19.6 m (h + x) / x^2
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((19.6 m h / x^2) / result - 1) > 0.06
    stem: |
      A <<m>> kg gymnast falls from rest, <<h>> m above a trampoline. It sinks <<x>> m before she stops for an instant. Treat it as an ideal spring, with no energy lost, and find its spring constant. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N/m
    tolerance: 2%
    mistakes:
      - answer: <<round(19.6 m h / x^2, 6)>> N/m
        name: Leaves out a stage of the motion
        feedback: The motion has more than one stage. Include each of them.
    hints:
      - How far does she fall altogether?
    solution: She falls <<h + x>> m, losing <<9.8 m (h + x)>> J. This equals $\frac12 k \times <<x>>^2$, which gives **<<shown>> N m⁻¹**.
  - slug: clay-and-block
    type: quantity
    variables:
      m: { from: 0.2, to: 0.4, step: 0.05 }
      n: { from: 0.6, to: 1.2, step: 0.2 }
      u: { from: 6, to: 10 }
      v: m u / (m + n)
      result: v^2 / 19.6
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A <<m>> kg lump of clay moving horizontally at <<u>> m s⁻¹ sticks to a still <<n>> kg block hanging on a long string. How high do they rise as they swing? Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    hints:
      - Use momentum for the collision, and energy for the swing.
    solution: Momentum gives $v = <<m u>> \div <<m + n>> = <<round(v, 3)>>$ m s⁻¹. In the swing, $h = v^2/(2g)$, which gives **<<shown>> m**.
