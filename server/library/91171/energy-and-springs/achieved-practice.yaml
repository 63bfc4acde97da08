title: 'Practice: work, energy and springs'
minutes: 12
ask: 5
questions:
  - slug: kinetic
    type: quantity
    variables:
      m: { from: 40, to: 70, step: 5 }
      v: { from: 2, to: 5, step: 0.5 }
      result: m v^2 / 2
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((m v^2) / result - 1) > 0.06
      - abs((m v / 2) / result - 1) > 0.06
    stem: |
      A <<m>> kg student jogs at <<v>> m s⁻¹. Find her kinetic energy.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> J
    tolerance: 2%
    mistakes:
      - answer: <<round(m v^2, 6)>> J
        name: Leaves out the half
        feedback: Check the formula for a factor of one half.
      - answer: <<round(m v / 2, 6)>> J
        name: Forgets to square
        feedback: Check which quantity in the formula is squared.
    hints:
      - Use $E_k = \frac12 mv^2$.
    solution: $E_k = \frac12 \times <<m>> \times <<v>>^2$, which gives **<<shown>> J**.
  - slug: spring-constant
    type: quantity
    variables:
      F: { from: 10, to: 45, step: 5 }
      x: { from: 4, to: 18, step: 2 }
      result: 100 F / x
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((F / x) / result - 1) > 0.06
    stem: |
      A force of <<F>> N stretches a spring by <<x>> cm. Find its spring constant.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N/m
    tolerance: 2%
    mistakes:
      - answer: <<round(F / x, 6)>> N/m
        name: Leaves a length in centimetres
        feedback: Change lengths to metres before you substitute.
    hints:
      - Rearrange $F = kx$, with $x$ in metres.
    solution: $k = <<F>> \div <<decimal(x / 100)>>$, which gives **<<shown>> N m⁻¹**.
  - slug: winch-power
    type: quantity
    variables:
      w: { from: 600, to: 1800, step: 100 }
      t: { from: 4, to: 12 }
      result: w / t
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A winch does <<w>> J of work in <<t>> s. Find its average power.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> W
    tolerance: 2%
    hints:
      - Power is the work done each second.
    solution: $P = <<w>> \div <<t>>$, which gives **<<shown>> W**.
  - slug: work-done
    type: quantity
    variables:
      F: { from: 30, to: 80, step: 5 }
      d: { from: 4, to: 12 }
      result: F d
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      Tama pushes a wheelbarrow <<d>> m with a force of <<F>> N in its direction of travel. How much work does he do?

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> J
    tolerance: 2%
    hints:
      - Use $W = Fd$.
    solution: $W = <<F>> \times <<d>>$, which gives **<<shown>> J**.
