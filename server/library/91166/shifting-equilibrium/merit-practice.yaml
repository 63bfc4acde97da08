title: 'Practice: explaining what you see'
minutes: 12
ask: 5
questions:
  - slug: colour-change
    type: choice
    variables:
      record:
        oneOf:
          - { what: nitric acid, does: adds, way: right, other: left, colour: orange, wrong: yellow }
          - { what: sulfuric acid, does: adds, way: right, other: left, colour: orange, wrong: yellow }
          - { what: sodium hydroxide, does: removes, way: left, other: right, colour: yellow, wrong: orange }
          - {
              what: potassium hydroxide,
              does: removes,
              way: left,
              other: right,
              colour: yellow,
              wrong: orange,
            }
    stem: |
      2CrO₄²⁻(aq) + 2H⁺(aq) ⇌ Cr₂O₇²⁻(aq) + H₂O(l)

      CrO₄²⁻ is yellow and Cr₂O₇²⁻ is orange. A little concentrated <<what>> is added to an equilibrium mixture. What happens?
    options:
      - It shifts <<way>>, and turns more <<colour>>
      - It shifts <<other>>, and turns more <<wrong>>
      - It shifts <<way>>, and turns more <<wrong>>
      - It shifts <<other>>, and turns more <<colour>>
    answer: 1
    mistakes:
      - answer: 2
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
      - answer: 4
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
    hints:
      - What does the added substance do to [H⁺]?
    solution: It <<does>> H⁺. The system opposes this by shifting <<way>>, which makes more of the <<colour>> ion.
  - slug: constant-and-heat
    type: choice
    variables:
      record:
        oneOf:
          - {
              eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g),
              dh: ΔH = −92 kJ mol⁻¹,
              key: falls,
              wrong: rises,
              way: left,
              other: right,
            }
          - {
              eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g),
              dh: ΔH = −198 kJ mol⁻¹,
              key: falls,
              wrong: rises,
              way: left,
              other: right,
            }
          - {
              eq: N₂O₄(g) ⇌ 2NO₂(g),
              dh: ΔH = +57 kJ mol⁻¹,
              key: rises,
              wrong: falls,
              way: right,
              other: left,
            }
          - {
              eq: CO(g) + 2H₂(g) ⇌ CH₃OH(g),
              dh: ΔH = −91 kJ mol⁻¹,
              key: falls,
              wrong: rises,
              way: left,
              other: right,
            }
          - {
              eq: CH₄(g) + H₂O(g) ⇌ CO(g) + 3H₂(g),
              dh: ΔH = +206 kJ mol⁻¹,
              key: rises,
              wrong: falls,
              way: right,
              other: left,
            }
          - {
              eq: 2NO(g) + O₂(g) ⇌ 2NO₂(g),
              dh: ΔH = −114 kJ mol⁻¹,
              key: falls,
              wrong: rises,
              way: left,
              other: right,
            }
          - {
              eq: COCl₂(g) ⇌ CO(g) + Cl₂(g),
              dh: ΔH = +108 kJ mol⁻¹,
              key: rises,
              wrong: falls,
              way: right,
              other: left,
            }
          - {
              eq: 2NH₃(g) ⇌ N₂(g) + 3H₂(g),
              dh: ΔH = +92 kJ mol⁻¹,
              key: rises,
              wrong: falls,
              way: right,
              other: left,
            }
      t: { from: 20, to: 80, step: 10 }
    stem: <<eq>> has <<dh>>. An equilibrium mixture is heated by <<t>> °C. What happens?
    options:
      - It shifts <<way>>, and the constant <<key>>
      - It shifts <<other>>, and the constant <<wrong>>
      - It shifts <<way>>, and the constant is unchanged
      - It shifts <<other>>, and the constant is unchanged
    answer: 1
    mistakes:
      - answer: 2
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
      - answer: 4
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
    hints:
      - Find the endothermic direction. Products are on top of the expression.
    solution: Heating favours the endothermic reaction, which is to the <<way>>. The ratio of products to reactants <<key>>, and so does $K_c$.
  - slug: constant-and-volume
    type: choice
    variables:
      record:
        oneOf:
          - { eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g), way: left, other: right }
          - { eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g), way: left, other: right }
          - { eq: N₂O₄(g) ⇌ 2NO₂(g), way: right, other: left }
          - { eq: CO(g) + 2H₂(g) ⇌ CH₃OH(g), way: left, other: right }
          - { eq: CH₄(g) + H₂O(g) ⇌ CO(g) + 3H₂(g), way: right, other: left }
          - { eq: 2NO(g) + O₂(g) ⇌ 2NO₂(g), way: left, other: right }
          - { eq: COCl₂(g) ⇌ CO(g) + Cl₂(g), way: right, other: left }
          - { eq: 2NH₃(g) ⇌ N₂(g) + 3H₂(g), way: right, other: left }
      k: { from: 2, to: 5 }
    stem: <<eq>> is at equilibrium. The container is expanded to <<k>> times its volume, at constant temperature. What happens?
    options:
      - It shifts <<way>>, and the constant is unchanged
      - It shifts <<other>>, and the constant is unchanged
      - It shifts <<way>>, and the constant changes with it
      - It shifts <<other>>, and the constant changes with it
    answer: 1
    mistakes:
      - answer: 2
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
      - answer: 3
        name: Thinks any shift changes the equilibrium constant
        feedback: Only one kind of change alters the constant. Is this it?
      - answer: 4
        name: Thinks any shift changes the equilibrium constant
        feedback: Only one kind of change alters the constant. Is this it?
    hints:
      - What does a larger volume do to the pressure?
    solution: The pressure falls, so it shifts <<way>>, to the side with more moles of gas. The temperature is the same, so $K_c$ is too.
