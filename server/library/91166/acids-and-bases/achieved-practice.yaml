title: 'Practice: proton transfer'
minutes: 12
ask: 5
questions:
  - slug: conjugate-base
    type: choice
    variables:
      record:
        oneOf:
          - { acid: HCO₃⁻, key: CO₃²⁻, one: H₂CO₃, two: CO₃⁻ }
          - { acid: H₂O, key: OH⁻, one: H₃O⁺, two: O²⁻ }
          - { acid: HSO₄⁻, key: SO₄²⁻, one: H₂SO₄, two: SO₄⁻ }
          - { acid: NH₄⁺, key: NH₃, one: NH₃⁺, two: NH₂⁻ }
          - { acid: H₂PO₄⁻, key: HPO₄²⁻, one: H₃PO₄, two: PO₄³⁻ }
          - { acid: HS⁻, key: S²⁻, one: H₂S, two: S⁻ }
    stem: What is the conjugate base of <<acid>>?
    options:
      - <<key>>
      - <<one>>
      - <<two>>
    answer: 1
    hints:
      - Remove one H⁺, and adjust the charge.
    solution: Taking one H⁺ from <<acid>> leaves <<key>>. The charge falls by one.
  - slug: spot-the-base
    type: choice
    variables:
      record:
        oneOf:
          - { acid: CH₃COOH, ion: CH₃COO⁻ }
          - { acid: HCOOH, ion: HCOO⁻ }
          - { acid: HF, ion: F⁻ }
          - { acid: HOCl, ion: OCl⁻ }
          - { acid: HCN, ion: CN⁻ }
          - { acid: HNO₂, ion: NO₂⁻ }
    stem: In <<acid>> + H₂O ⇌ <<ion>> + H₃O⁺, which species acts as the base in the forward reaction?
    options:
      - H₂O
      - <<acid>>
      - <<ion>>
      - H₃O⁺
    answer: 1
    mistakes:
      - answer: 2
        name: Moves the proton the wrong way
        feedback: Decide which species gives H⁺ and which takes it.
    hints:
      - Which reactant gains a proton?
    solution: Water accepts a proton from <<acid>> and becomes H₃O⁺, so water is the base.
  - slug: meaning-of-strength
    type: choice
    variables:
      record:
        oneOf:
          - { what: HCl, kind: strong, key: completely, other: only partly, amount: a lot of }
          - { what: HNO₃, kind: strong, key: completely, other: only partly, amount: a lot of }
          - { what: CH₃COOH, kind: weak, key: only partly, other: completely, amount: very little }
          - { what: HCOOH, kind: weak, key: only partly, other: completely, amount: very little }
      c: { from: 0.1, to: 2, step: 0.1 }
    stem: A bottle holds <<c>> mol L⁻¹ <<what>>, a <<kind>> acid. What does "<<kind>>" mean here?
    options:
      - It reacts <<key>> with water
      - It reacts <<other>> with water
      - It has <<amount>> acid per litre
      - It takes protons from water
    answer: 1
    mistakes:
      - answer: 3
        name: Confuses strong with concentrated
        feedback: Strength is about how fully a substance reacts with water, not how much is dissolved.
      - answer: 4
        name: Moves the proton the wrong way
        feedback: Decide which species gives H⁺ and which takes it.
    hints:
      - Strength is about proton transfer.
    solution: A <<kind>> acid reacts <<key>> with water, whatever its concentration.
