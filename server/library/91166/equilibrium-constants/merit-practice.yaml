title: 'Practice: working with the constant'
minutes: 12
ask: 5
questions:
  - slug: find-ammonia
    type: number
    variables:
      K: { from: 0.2, to: 0.8, step: 0.1 }
      a: { from: 0.3, to: 0.9, step: 0.1 }
      b: { from: 0.4, to: 0.8, step: 0.1 }
      result: sqrt(K a b^3)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((K a b^3) / result - 1) > 0.06
      - abs((sqrt(K a b)) / result - 1) > 0.06
    stem: |
      For N₂(g) + 3H₂(g) ⇌ 2NH₃(g), $K_c = <<K>>$ at one temperature. At equilibrium, [N₂] = <<a>> and [H₂] = <<b>> mol L⁻¹. Find [NH₃].

      Give your answer to at least three significant figures.
    unit: mol L⁻¹
    answer: <<round(result, 6)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(K a b^3, 6)>>
        name: Forgets the square root
        feedback: You have found the square of the quantity. One step is left.
      - answer: <<round(sqrt(K a b), 6)>>
        name: Leaves out a power in the equilibrium expression
        feedback: Each balancing number in the equation becomes a power.
    hints:
      - Make [NH₃]² the subject.
    solution: '[NH₃]² is $<<K>> \times <<a>> \times <<b>>^3$. The square root gives **<<shown>> mol L⁻¹**.'
  - slug: find-oxygen
    type: number
    variables:
      K: { from: 20, to: 60, step: 5 }
      a: { from: 0.1, to: 0.3, step: 0.05 }
      b: { from: 0.4, to: 0.9, step: 0.1 }
      result: b^2 / (K a^2)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((b / (K a)) / result - 1) > 0.06
    stem: |
      For 2SO₂(g) + O₂(g) ⇌ 2SO₃(g), $K_c = <<K>>$ at one temperature. At equilibrium, [SO₂] = <<a>> and [SO₃] = <<b>> mol L⁻¹. Find [O₂].

      Give your answer to at least three significant figures.
    unit: mol L⁻¹
    answer: <<round(result, 6)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(b / (K a), 6)>>
        name: Leaves out a power in the equilibrium expression
        feedback: Each balancing number in the equation becomes a power.
    hints:
      - Write the expression, then swap [O₂] with the constant.
    solution: '[O₂] is $\frac{<<b>>^2}{<<K>> \times <<a>>^2}$, which gives **<<shown>> mol L⁻¹**.'
  - slug: from-moles
    type: number
    variables:
      V: { oneOf: [2, 4, 5] }
      a: { from: 0.4, to: 1.2, step: 0.2 }
      b: { from: 0.5, to: 1.5, step: 0.1 }
      result: b^2 / (a V)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((b^2 / a) / result - 1) > 0.06
    stem: |
      For N₂O₄(g) ⇌ 2NO₂(g), a <<V>> L flask holds <<a>> mol of N₂O₄ and <<b>> mol of NO₂ at equilibrium. Find $K_c$.

      Give your answer to at least three significant figures.
    answer: <<round(result, 6)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(b^2 / a, 6)>>
        name: Uses moles as a concentration
        feedback: Allow for the volume, in litres.
    hints:
      - Change each amount to a concentration.
    solution: Divide each amount by <<V>> L. Then $K_c = <<decimal(b / V)>>^2 \div <<decimal(a / V)>>$, which gives **<<shown>>**.
