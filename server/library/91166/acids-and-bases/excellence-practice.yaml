title: 'Practice: identifying solutions'
minutes: 12
ask: 5
questions:
  - slug: identify
    type: choice
    variables:
      record:
        oneOf:
          - {
              ph: 5,
              cond: good,
              key: NH₄Cl,
              one: CH₃COOH,
              two: HCl,
              three: NH₃,
              why: 'The salt gives many ions, and NH₄⁺ is a weak acid.',
            }
          - {
              ph: 3,
              cond: poor,
              key: CH₃COOH,
              one: NH₄Cl,
              two: HNO₃,
              three: NH₃,
              why: 'A weak acid gives few ions, including some H₃O⁺.',
            }
          - {
              ph: 11,
              cond: poor,
              key: NH₃,
              one: NaOH,
              two: Na₂CO₃,
              three: CH₃COOH,
              why: 'A weak molecular base gives few ions, including some OH⁻.',
            }
          - {
              ph: 9,
              cond: good,
              key: CH₃COONa,
              one: NH₃,
              two: NaOH,
              three: NH₄Cl,
              why: 'The salt gives many ions, and CH₃COO⁻ is a weak base.',
            }
          - {
              ph: 13,
              cond: good,
              key: NaOH,
              one: NH₃,
              two: CH₃COONa,
              three: NaCl,
              why: Only a strong base gives 0.10 mol L⁻¹ of OH⁻.,
            }
          - {
              ph: 7,
              cond: good,
              key: NaCl,
              one: NH₄Cl,
              two: CH₃COONa,
              three: NH₃,
              why: 'The salt gives many ions, and neither reacts with water.',
            }
    stem: A 0.10 mol L⁻¹ solution has a pH of about <<ph>> and is a <<cond>> conductor. Which could it be?
    options:
      - <<key>>
      - <<one>>
      - <<two>>
      - <<three>>
    answer: 1
    hints:
      - Use the pH to narrow it down, and then the conductivity.
    solution: It is <<key>>. <<why>>
  - slug: same-concentration
    type: choice
    variables:
      c: { from: 0.2, to: 1, step: 0.1 }
      v: { from: 20, to: 50, step: 10 }
      weak: { oneOf: [ethanoic acid, methanoic acid] }
    stem: Excess magnesium is added to <<v>> mL of HCl, and to <<v>> mL of <<weak>>, which is weak. Both acids are at <<c>> mol L⁻¹. How does the weak acid compare?
    options:
      - It is slower, and makes the same total gas
      - It is slower, and makes much less total gas
      - It is just as fast, and makes the same total gas
      - It is just as fast, and makes less total gas
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses strong with concentrated
        feedback: Strength is about how fully a substance reacts with water, not how much is dissolved.
    hints:
      - What happens to its equilibrium as H₃O⁺ is used up?
    solution: Its lower [H₃O⁺] makes it slower. As H₃O⁺ is used, more acid reacts with water to replace it. The amounts of acid are equal, so the total gas is too.
  - slug: same-ph
    type: choice
    variables:
      p: { from: 2.4, to: 3.2, step: 0.1 }
      v: { from: 100, to: 500, step: 100 }
      strong: { oneOf: [HCl, HNO₃, HBr] }
    stem: A solution of <<strong>> (strong) and one of CH₃COOH (weak) both have pH <<p>>. Which needs more NaOH to react with all the acid in <<v>> mL, and why?
    options:
      - CH₃COOH, as it must be more concentrated
      - <<strong>>, as it must be more concentrated
      - <<strong>>, as it has more hydronium ions
      - Neither, as they hold equal amounts of acid
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses strong with concentrated
        feedback: Strength is about how fully a substance reacts with water, not how much is dissolved.
    hints:
      - How can an acid that only partly reacts reach the same [H₃O⁺]?
    solution: Equal pH means equal [H₃O⁺]. Only a small share of the CH₃COOH has reacted, so there must be much more of it in total. It needs more NaOH.
