title: 'Practice: is it at equilibrium?'
minutes: 12
ask: 5
questions:
  - slug: compare-quotient
    type: choice
    variables:
      record:
        oneOf:
          - { s: 1, key: rises, other: falls }
          - { s: -1, key: falls, other: rises }
      a: { from: 0.1, to: 0.3, step: 0.05 }
      b: { from: 0.1, to: 0.3, step: 0.05 }
      c: { from: 0.6, to: 2, step: 0.1 }
      Q: c^2 / (a b)
    constraints:
      - s (50 - Q) > 10
    stem: For H₂(g) + I₂(g) ⇌ 2HI(g), $K_c = 50$ at one temperature. A mixture at that temperature has [H₂] = <<a>>, [I₂] = <<b>> and [HI] = <<c>> mol L⁻¹. What happens next?
    options:
      - '[HI] <<key>> until equilibrium is reached'
      - '[HI] <<other>> until equilibrium is reached'
      - Nothing, as it is already at equilibrium
      - The constant changes to fit the mixture
    answer: 1
    mistakes:
      - answer: 2
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
      - answer: 4
        name: Thinks any shift changes the equilibrium constant
        feedback: Only one kind of change alters the constant. Is this it?
    hints:
      - Calculate $Q$, and compare it with $K_c$.
    solution: $Q = \frac{<<c>>^2}{<<a>> \times <<b>>} = <<round(Q, 1)>>$. To bring this to 50, [HI] <<key>>.
  - slug: from-the-start
    type: number
    variables:
      a: { from: 0.8, to: 1.5, step: 0.1 }
      b: { from: 0.3, to: 0.7, step: 0.1 }
      result: b^2 / (a - b / 2)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A rigid flask starts with only N₂O₄, at <<a>> mol L⁻¹. When N₂O₄(g) ⇌ 2NO₂(g) reaches equilibrium, [NO₂] = <<b>> mol L⁻¹. Find $K_c$.

      Give your answer to at least three significant figures.
    answer: <<round(result, 6)>>
    tolerance: 2%
    hints:
      - How much N₂O₄ was used to make that much NO₂?
    solution: Each N₂O₄ makes two NO₂, so <<decimal(a - b / 2)>> mol L⁻¹ is left. $K_c = <<b>>^2 \div <<decimal(a - b / 2)>>$, which gives **<<shown>>**.
  - slug: reverse-constant
    type: number
    variables:
      K: { from: 0.12, to: 0.6, step: 0.02 }
      result: 1 / K
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      At one temperature, $K_c = <<K>>$ for N₂(g) + 3H₂(g) ⇌ 2NH₃(g). Find $K_c$ for 2NH₃(g) ⇌ N₂(g) + 3H₂(g) at the same temperature.

      Give your answer to at least three significant figures.
    answer: <<round(result, 6)>>
    tolerance: 2%
    hints:
      - Write both expressions and compare them.
    solution: The top and bottom are swapped, so the constant is $1 \div <<K>>$, or **<<shown>>**.
