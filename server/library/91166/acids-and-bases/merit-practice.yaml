title: 'Practice: strength and properties'
minutes: 12
ask: 5
questions:
  - slug: salt-solution
    type: choice
    variables:
      record:
        oneOf:
          - {
              salt: NH₄Cl,
              ion: NH₄⁺,
              other: Cl⁻,
              kind: Acidic,
              wrong: Basic,
              does: gives a proton to,
              opposite: takes a proton from,
              made: H₃O⁺,
            }
          - {
              salt: NH₄NO₃,
              ion: NH₄⁺,
              other: NO₃⁻,
              kind: Acidic,
              wrong: Basic,
              does: gives a proton to,
              opposite: takes a proton from,
              made: H₃O⁺,
            }
          - {
              salt: CH₃COONa,
              ion: CH₃COO⁻,
              other: Na⁺,
              kind: Basic,
              wrong: Acidic,
              does: takes a proton from,
              opposite: gives a proton to,
              made: OH⁻,
            }
          - {
              salt: Na₂CO₃,
              ion: CO₃²⁻,
              other: Na⁺,
              kind: Basic,
              wrong: Acidic,
              does: takes a proton from,
              opposite: gives a proton to,
              made: OH⁻,
            }
          - {
              salt: HCOOK,
              ion: HCOO⁻,
              other: K⁺,
              kind: Basic,
              wrong: Acidic,
              does: takes a proton from,
              opposite: gives a proton to,
              made: OH⁻,
            }
    stem: Solid <<salt>> is dissolved in pure water. Which describes the solution?
    options:
      - <<kind>>, because <<ion>> <<does>> water
      - <<wrong>>, because <<ion>> <<opposite>> water
      - <<kind>>, because <<other>> <<does>> water
      - Neutral, because neither ion reacts with water
    answer: 1
    mistakes:
      - answer: 2
        name: Moves the proton the wrong way
        feedback: Decide which species gives H⁺ and which takes it.
    hints:
      - Split the salt into its ions. Which can give or take a proton?
    solution: <<ion>> <<does>> water, which makes <<made>> ions. <<other>> does not react.
  - slug: compare-acids
    type: choice
    variables:
      c: { from: 0.1, to: 0.5, step: 0.05 }
      strong: { oneOf: [HCl, HNO₃, HBr] }
      weak: { oneOf: [CH₃COOH, HCOOH] }
    stem: <<strong>> is a strong acid and <<weak>> is a weak acid. Both are at <<c>> mol L⁻¹. Compared with <<weak>>, what does <<strong>> have?
    options:
      - A lower pH and a higher conductivity
      - A higher pH and a higher conductivity
      - A lower pH and a lower conductivity
      - The same pH and the same conductivity
    answer: 1
    mistakes:
      - answer: 4
        name: Confuses strong with concentrated
        feedback: Strength is about how fully a substance reacts with water, not how much is dissolved.
    hints:
      - Compare the concentrations of ions.
    solution: <<strong>> reacts completely with water. Its higher [H₃O⁺] gives a lower pH, and its higher concentration of ions makes it conduct better.
  - slug: total-ions
    type: number
    variables:
      c: { from: 0.2, to: 0.6, step: 0.1 }
      p: { from: 2.6, to: 4.8, step: 0.2 }
      result: c p / 50
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      In a <<c>> mol L⁻¹ solution of a weak acid HA, <<p>>% of the molecules have reacted: HA + H₂O ⇌ H₃O⁺ + A⁻. Find the total concentration of these two ions.

      Give your answer to at least three significant figures.
    unit: mol L⁻¹
    answer: <<round(result, 6)>>
    tolerance: 2%
    hints:
      - How many ions does each reacting molecule make?
    solution: <<p>>% of <<c>> is <<decimal(c p / 100)>> mol L⁻¹. Each reacting molecule makes two ions, so the total is **<<shown>> mol L⁻¹**.
