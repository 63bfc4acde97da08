title: 'Practice: which way does it shift?'
minutes: 12
ask: 5
questions:
  - slug: change-concentration
    type: choice
    variables:
      record:
        oneOf:
          - { eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g), what: N₂, done: added, does: uses up, way: right, other: left }
          - { eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g), what: N₂, done: removed, does: replaces, way: left, other: right }
          - { eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g), what: NH₃, done: added, does: uses up, way: left, other: right }
          - {
              eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g),
              what: NH₃,
              done: removed,
              does: replaces,
              way: right,
              other: left,
            }
          - { eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g), what: O₂, done: added, does: uses up, way: right, other: left }
          - {
              eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g),
              what: O₂,
              done: removed,
              does: replaces,
              way: left,
              other: right,
            }
          - { eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g), what: SO₃, done: added, does: uses up, way: left, other: right }
          - {
              eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g),
              what: SO₃,
              done: removed,
              does: replaces,
              way: right,
              other: left,
            }
          - { eq: H₂(g) + I₂(g) ⇌ 2HI(g), what: H₂, done: added, does: uses up, way: right, other: left }
          - { eq: H₂(g) + I₂(g) ⇌ 2HI(g), what: H₂, done: removed, does: replaces, way: left, other: right }
          - { eq: H₂(g) + I₂(g) ⇌ 2HI(g), what: HI, done: added, does: uses up, way: left, other: right }
          - { eq: H₂(g) + I₂(g) ⇌ 2HI(g), what: HI, done: removed, does: replaces, way: right, other: left }
    stem: <<eq>> is at equilibrium. Some <<what>> is <<done>>, at constant volume and temperature. What happens to the equilibrium?
    options:
      - It shifts to the <<way>>
      - It shifts to the <<other>>
      - It stays where it was
    answer: 1
    mistakes:
      - answer: 2
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
    hints:
      - Which direction partly undoes the change?
    solution: A shift to the <<way>> <<does>> some <<what>>, which partly undoes the change.
  - slug: change-pressure
    type: choice
    variables:
      record:
        oneOf:
          - { eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g), before: 4, after: 2, way: right, other: left }
          - { eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g), before: 3, after: 2, way: right, other: left }
          - { eq: N₂O₄(g) ⇌ 2NO₂(g), before: 1, after: 2, way: left, other: right }
          - { eq: CO(g) + 2H₂(g) ⇌ CH₃OH(g), before: 3, after: 1, way: right, other: left }
          - { eq: CH₄(g) + H₂O(g) ⇌ CO(g) + 3H₂(g), before: 2, after: 4, way: left, other: right }
          - { eq: 2NO(g) + O₂(g) ⇌ 2NO₂(g), before: 3, after: 2, way: right, other: left }
          - { eq: COCl₂(g) ⇌ CO(g) + Cl₂(g), before: 1, after: 2, way: left, other: right }
          - { eq: 2NH₃(g) ⇌ N₂(g) + 3H₂(g), before: 2, after: 4, way: left, other: right }
    stem: <<eq>> is at equilibrium. It is compressed at constant temperature. What happens to the equilibrium?
    options:
      - It shifts to the <<way>>
      - It shifts to the <<other>>
      - It stays where it was
    answer: 1
    mistakes:
      - answer: 2
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
    hints:
      - Count the moles of gas on each side.
    solution: The moles of gas are <<before>> on the left and <<after>> on the right. Higher pressure favours the side with fewer, so it shifts to the <<way>>.
  - slug: change-temperature
    type: choice
    variables:
      record:
        oneOf:
          - {
              eq: N₂(g) + 3H₂(g) ⇌ 2NH₃(g),
              dh: ΔH = −92 kJ mol⁻¹,
              done: heated,
              kind: endothermic,
              way: left,
              other: right,
            }
          - {
              eq: 2SO₂(g) + O₂(g) ⇌ 2SO₃(g),
              dh: ΔH = −198 kJ mol⁻¹,
              done: cooled,
              kind: exothermic,
              way: right,
              other: left,
            }
          - {
              eq: N₂O₄(g) ⇌ 2NO₂(g),
              dh: ΔH = +57 kJ mol⁻¹,
              done: heated,
              kind: endothermic,
              way: right,
              other: left,
            }
          - {
              eq: CO(g) + 2H₂(g) ⇌ CH₃OH(g),
              dh: ΔH = −91 kJ mol⁻¹,
              done: cooled,
              kind: exothermic,
              way: right,
              other: left,
            }
          - {
              eq: CH₄(g) + H₂O(g) ⇌ CO(g) + 3H₂(g),
              dh: ΔH = +206 kJ mol⁻¹,
              done: cooled,
              kind: exothermic,
              way: left,
              other: right,
            }
          - {
              eq: 2NO(g) + O₂(g) ⇌ 2NO₂(g),
              dh: ΔH = −114 kJ mol⁻¹,
              done: cooled,
              kind: exothermic,
              way: right,
              other: left,
            }
          - {
              eq: COCl₂(g) ⇌ CO(g) + Cl₂(g),
              dh: ΔH = +108 kJ mol⁻¹,
              done: heated,
              kind: endothermic,
              way: right,
              other: left,
            }
          - {
              eq: 2NH₃(g) ⇌ N₂(g) + 3H₂(g),
              dh: ΔH = +92 kJ mol⁻¹,
              done: cooled,
              kind: exothermic,
              way: left,
              other: right,
            }
    stem: <<eq>> has <<dh>>. An equilibrium mixture is <<done>>. What happens to the equilibrium?
    options:
      - It shifts to the <<way>>
      - It shifts to the <<other>>
      - It stays where it was
    answer: 1
    mistakes:
      - answer: 2
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
    hints:
      - A negative ΔH means that the forward reaction releases heat.
    solution: When the mixture is <<done>>, the <<kind>> reaction is favoured. With <<dh>>, that is the reaction to the <<way>>.
