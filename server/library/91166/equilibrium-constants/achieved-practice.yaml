title: 'Practice: equilibrium and its constant'
minutes: 12
ask: 5
questions:
  - slug: calculate-constant
    type: number
    variables:
      a: { from: 0.1, to: 0.3, step: 0.02 }
      b: { from: 0.1, to: 0.3, step: 0.05 }
      c: { from: 1.2, to: 1.8, step: 0.1 }
      result: c^2 / (a b)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((a b / c^2) / result - 1) > 0.06
      - abs((c / (a b)) / result - 1) > 0.06
    stem: |
      For H₂(g) + I₂(g) ⇌ 2HI(g), an equilibrium mixture has [H₂] = <<a>>, [I₂] = <<b>> and [HI] = <<c>> mol L⁻¹. Find $K_c$.

      Give your answer to at least three significant figures.
    answer: <<round(result, 6)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(a b / c^2, 6)>>
        name: Turns the equilibrium expression upside down
        feedback: Check which side of the equation goes on top.
      - answer: <<round(c / (a b), 6)>>
        name: Leaves out a power in the equilibrium expression
        feedback: Each balancing number in the equation becomes a power.
    hints:
      - Products go on top, and [HI] is squared.
    solution: $K_c = \frac{<<c>>^2}{<<a>> \times <<b>>}$, which gives **<<shown>>**.
  - slug: write-expression
    type: choice
    variables:
      record:
        oneOf:
          - { one: SO₂, two: O₂, made: SO₃ }
          - { one: 'NO', two: O₂, made: NO₂ }
          - { one: 'NO', two: Cl₂, made: NOCl }
          - { one: 'NO', two: Br₂, made: NOBr }
          - { one: CO, two: O₂, made: CO₂ }
          - { one: H₂, two: S₂, made: H₂S }
    stem: What is the $K_c$ expression for 2<<one>>(g) + <<two>>(g) ⇌ 2<<made>>(g)?
    options:
      - '[<<made>>]² ÷ ([<<one>>]² × [<<two>>])'
      - ([<<one>>]² × [<<two>>]) ÷ [<<made>>]²
      - '[<<made>>]² ÷ ([<<one>>]² + [<<two>>])'
      - 2[<<made>>] ÷ (2[<<one>>] × [<<two>>])
    answer: 1
    mistakes:
      - answer: 2
        name: Turns the equilibrium expression upside down
        feedback: Check which side of the equation goes on top.
      - answer: 3
        name: Adds concentrations in the equilibrium expression
        feedback: Concentrations on the same side are combined in another way.
      - answer: 4
        name: Multiplies by a coefficient instead of using a power
        feedback: A balancing number becomes a power, not a multiplier.
    hints:
      - Products go on top. Balancing numbers become powers.
    solution: The product, <<made>>, goes on top and is squared. Below it, [<<one>>]² is multiplied by [<<two>>].
  - slug: size-of-constant
    type: choice
    variables:
      record:
        oneOf:
          - { s: 1, key: products, other: reactants, side: above }
          - { s: -1, key: reactants, other: products, side: below }
      a: { from: 1.2, to: 9.6, step: 0.4 }
      n: { from: 4, to: 9 }
    stem: A reaction has $K_c = <<a>> \times 10^{<<s n>>}$. What does this tell you about it at equilibrium?
    options:
      - The <<key>> are strongly favoured
      - The <<other>> are strongly favoured
      - All of the concentrations are equal
      - Both of the reactions have stopped
    answer: 1
    mistakes:
      - answer: 2
        name: Turns the equilibrium expression upside down
        feedback: Check which side of the equation goes on top.
      - answer: 3
        name: Thinks concentrations are equal at equilibrium
        feedback: Constant is not the same as equal.
      - answer: 4
        name: Thinks reactions stop at equilibrium
        feedback: Particles keep colliding. What does dynamic mean?
    hints:
      - Is the value far above 1, or far below it?
    solution: Products are on top of the expression. This value is far <<side>> 1, so the <<key>> are favoured.
  - slug: one-reactant
    type: number
    variables:
      a: { from: 0.2, to: 0.8, step: 0.05 }
      b: { from: 0.12, to: 0.4, step: 0.02 }
      result: b^2 / a
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((a / b^2) / result - 1) > 0.06
      - abs((2 b / a) / result - 1) > 0.06
    stem: |
      For N₂O₄(g) ⇌ 2NO₂(g), an equilibrium mixture has [N₂O₄] = <<a>> and [NO₂] = <<b>> mol L⁻¹. Find $K_c$.

      Give your answer to at least three significant figures.
    answer: <<round(result, 6)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(a / b^2, 6)>>
        name: Turns the equilibrium expression upside down
        feedback: Check which side of the equation goes on top.
      - answer: <<round(2 b / a, 6)>>
        name: Multiplies by a coefficient instead of using a power
        feedback: A balancing number becomes a power, not a multiplier.
    hints:
      - Square the concentration of the product.
    solution: $K_c = \frac{<<b>>^2}{<<a>>}$, which gives **<<shown>>**.
