title: 'Practice: finding the pH of a base'
minutes: 12
ask: 5
questions:
  - slug: strong-base
    type: number
    variables:
      c: { from: 0.005, to: 0.25, step: 0.005 }
      what: { oneOf: [NaOH, KOH] }
      result: 14 + log(c)
      shown: round(result, 2)
    constraints:
      - abs((-log(c)) - result) > 0.1
    stem: |
      Find the pH of <<c>> mol L⁻¹ <<what>>, a strong base. At 25 °C, $K_w = 1.00 \times 10^{-14}$.

      Give your answer to two decimal places.
    answer: <<round(result, 6)>>
    tolerance: 0.02
    mistakes:
      - answer: <<round(-log(c), 6)>>
        name: Confuses hydroxide with hydronium
        feedback: pH describes H₃O⁺, not OH⁻. Check which ion each of your numbers belongs to.
    hints:
      - Use $K_w$ to get from [OH⁻] to [H₃O⁺].
    solution: '[OH⁻] is <<c>> mol L⁻¹. So pH $= -\log(10^{-14} \div <<c>>)$, which gives **<<shown>>**.'
  - slug: hydroxide-from-ph
    type: number
    variables:
      p: { from: 9.15, to: 12.85, step: 0.1 }
      result: 10^(p - 14)
      index: floor(log(result) + 0.000001)
      shown: round(result / 10^index, 2)
    constraints:
      - abs((10^(-p)) / result - 1) > 0.06
    stem: |
      A cleaning solution has a pH of <<p>>. Find [OH⁻]. At 25 °C, $K_w = 1.00 \times 10^{-14}$.

      Give your answer to three significant figures. You can type standard form like 1.23e-4.
    unit: mol L⁻¹
    answer: <<round((result) / 10^floor(log(result)), 5)>>e<<floor(log(result))>>
    tolerance: 2%
    mistakes:
      - answer: <<round((10^(-p)) / 10^floor(log(10^(-p))), 5)>>e<<floor(log(10^(-p)))>>
        name: Confuses hydroxide with hydronium
        feedback: pH describes H₃O⁺, not OH⁻. Check which ion each of your numbers belongs to.
    hints:
      - Find [H₃O⁺] first.
    solution: '[H₃O⁺] is $10^{-<<p>>}$ mol L⁻¹. Dividing $K_w$ by this gives $<<shown>> \times 10^{<<index>>}$ mol L⁻¹.'
  - slug: ph-from-amount
    type: number
    variables:
      n: { from: 0.002, to: 0.02, step: 0.001 }
      v: { oneOf: [100, 200, 250, 400, 500] }
      result: -log(1000 n / v)
      shown: round(result, 2)
    constraints:
      - abs((-log(n)) - result) > 0.1
    stem: |
      A <<v>> mL solution contains <<n>> mol of HCl, a strong acid. Find its pH.

      Give your answer to two decimal places.
    answer: <<round(result, 6)>>
    tolerance: 0.02
    mistakes:
      - answer: <<round(-log(n), 6)>>
        name: Uses moles as a concentration
        feedback: Allow for the volume, in litres.
    hints:
      - Find the concentration, with the volume in litres.
    solution: $c = <<n>> \div <<decimal(v / 1000)>> = <<decimal(1000 n / v)>>$ mol L⁻¹. This is [H₃O⁺], so the pH is **<<shown>>**.
