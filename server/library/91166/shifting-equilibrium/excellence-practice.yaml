title: 'Practice: evidence and compromise'
minutes: 12
ask: 5
questions:
  - slug: sign-from-data
    type: choice
    variables:
      record:
        oneOf:
          - { s: 1, key: endothermic, wrong: exothermic, side: products, other: reactants }
          - { s: -1, key: exothermic, wrong: endothermic, side: reactants, other: products }
      t: { from: 200, to: 350, step: 50 }
      u: { from: 400, to: 600, step: 50 }
      a: { from: 2, to: 90 }
      b: { from: 2, to: 90 }
    constraints:
      - s (b - a) > 15
    stem: For a reaction, $K_c$ is <<a>> at <<t>> °C, and <<b>> at <<u>> °C. What can you conclude about the forward reaction?
    options:
      - It is <<key>>, as heating favours the <<side>>
      - It is <<wrong>>, as heating favours the <<side>>
      - It is <<key>>, as heating favours the <<other>>
      - It is <<wrong>>, as heating favours the <<other>>
    answer: 1
    mistakes:
      - answer: 3
        name: Turns the equilibrium expression upside down
        feedback: Check which side of the equation goes on top.
      - answer: 4
        name: Turns the equilibrium expression upside down
        feedback: Check which side of the equation goes on top.
    hints:
      - Does heating raise or lower the ratio of products to reactants?
    solution: The change in $K_c$ shows that heating favours the <<side>>. Heating always favours the endothermic direction, so the forward reaction is <<key>>.
  - slug: best-conditions
    type: choice
    variables:
      record:
        oneOf:
          - {
              eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g),
              dh: ΔH = −92 kJ mol⁻¹,
              temp: Low,
              nott: High,
              kind: exothermic,
              press: high,
              notp: low,
              moles: fewer,
            }
          - {
              eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g),
              dh: ΔH = −198 kJ mol⁻¹,
              temp: Low,
              nott: High,
              kind: exothermic,
              press: high,
              notp: low,
              moles: fewer,
            }
          - {
              eq: N₂O₄(g) ⇌ 2NO₂(g),
              dh: ΔH = +57 kJ mol⁻¹,
              temp: High,
              nott: Low,
              kind: endothermic,
              press: low,
              notp: high,
              moles: more,
            }
          - {
              eq: CO(g) + 2H₂(g) ⇌ CH₃OH(g),
              dh: ΔH = −91 kJ mol⁻¹,
              temp: Low,
              nott: High,
              kind: exothermic,
              press: high,
              notp: low,
              moles: fewer,
            }
          - {
              eq: CH₄(g) + H₂O(g) ⇌ CO(g) + 3H₂(g),
              dh: ΔH = +206 kJ mol⁻¹,
              temp: High,
              nott: Low,
              kind: endothermic,
              press: low,
              notp: high,
              moles: more,
            }
          - {
              eq: 2NO(g) + O₂(g) ⇌ 2NO₂(g),
              dh: ΔH = −114 kJ mol⁻¹,
              temp: Low,
              nott: High,
              kind: exothermic,
              press: high,
              notp: low,
              moles: fewer,
            }
          - {
              eq: COCl₂(g) ⇌ CO(g) + Cl₂(g),
              dh: ΔH = +108 kJ mol⁻¹,
              temp: High,
              nott: Low,
              kind: endothermic,
              press: low,
              notp: high,
              moles: more,
            }
          - {
              eq: 2NH₃(g) ⇌ N₂(g) + 3H₂(g),
              dh: ΔH = +92 kJ mol⁻¹,
              temp: High,
              nott: Low,
              kind: endothermic,
              press: low,
              notp: high,
              moles: more,
            }
    stem: <<eq>> has <<dh>>. Which conditions give the highest equilibrium yield of product?
    options:
      - <<temp>> temperature and <<press>> pressure
      - <<temp>> temperature and <<notp>> pressure
      - <<nott>> temperature and <<press>> pressure
      - <<nott>> temperature and <<notp>> pressure
    answer: 1
    mistakes:
      - answer: 2
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
      - answer: 3
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
      - answer: 4
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
    hints:
      - Consider ΔH and the moles of gas separately.
    solution: The forward reaction is <<kind>>, and makes <<moles>> moles of gas. <<temp>> temperature and <<press>> pressure both favour it.
  - slug: quotient-after-squeeze
    type: number
    variables:
      record:
        oneOf:
          - { eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g), before: 4, after: 2 }
          - { eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g), before: 3, after: 2 }
          - { eq: N₂O₄(g) ⇌ 2NO₂(g), before: 1, after: 2 }
          - { eq: CO(g) + 2H₂(g) ⇌ CH₃OH(g), before: 3, after: 1 }
          - { eq: CH₄(g) + H₂O(g) ⇌ CO(g) + 3H₂(g), before: 2, after: 4 }
          - { eq: 2NO(g) + O₂(g) ⇌ 2NO₂(g), before: 3, after: 2 }
          - { eq: COCl₂(g) ⇌ CO(g) + Cl₂(g), before: 1, after: 2 }
          - { eq: 2NH₃(g) ⇌ N₂(g) + 3H₂(g), before: 2, after: 4 }
      K: { from: 2, to: 40, step: 2 }
      k: { from: 2, to: 4 }
      result: K k^after / k^before
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      <<eq>> is at equilibrium, with $K_c = <<K>>$. Its volume is suddenly divided by <<k>>, at constant temperature. Find the reaction quotient $Q$ before any shift happens.

      Give your answer to at least three significant figures.
    answer: <<round(result, 6)>>
    tolerance: 2%
    hints:
      - Every concentration is multiplied by <<k>>. What does that do to the top and the bottom?
    solution: The top is multiplied by <<k^after>> and the bottom by <<k^before>>. So $Q = <<K>> \times <<k^after>> \div <<k^before>>$, which is **<<shown>>**.
