title: 'Practice: using the pH scale'
minutes: 12
ask: 5
questions:
  - slug: strong-acid
    type: number
    variables:
      c: { from: 0.002, to: 0.09, step: 0.001 }
      acid: { oneOf: [HCl, HNO₃, HBr] }
      result: -log(c)
      shown: round(result, 2)
    constraints:
      - abs((-ln(c)) - result) > 0.1
    stem: |
      Find the pH of <<c>> mol L⁻¹ <<acid>>, a strong acid.

      Give your answer to two decimal places.
    answer: <<round(result, 6)>>
    tolerance: 0.02
    mistakes:
      - answer: <<round(-ln(c), 6)>>
        name: Uses the natural logarithm
        feedback: pH uses base 10. Use the log key, not ln.
    hints:
      - For this acid, [H₃O⁺] equals the concentration.
    solution: pH $= -\log <<c>>$, which gives **<<shown>>**.
  - slug: hydronium-from-ph
    type: number
    variables:
      p: { from: 2.15, to: 5.95, step: 0.1 }
      result: 10^(-p)
      index: floor(log(result) + 0.000001)
      shown: round(result / 10^index, 2)
    constraints:
      - abs((10^(p - 14)) / result - 1) > 0.06
    stem: |
      A sample from a geothermal pool has a pH of <<p>>. Find [H₃O⁺].

      Give your answer to three significant figures. You can type standard form like 1.23e-4.
    unit: mol L⁻¹
    answer: <<round((result) / 10^floor(log(result)), 5)>>e<<floor(log(result))>>
    tolerance: 2%
    mistakes:
      - answer: <<round((10^(p - 14)) / 10^floor(log(10^(p - 14))), 5)>>e<<floor(log(10^(p - 14)))>>
        name: Confuses hydroxide with hydronium
        feedback: pH describes H₃O⁺, not OH⁻. Check which ion each of your numbers belongs to.
    hints:
      - Raise 10 to the power of minus the pH.
    solution: '[H₃O⁺] is $10^{-<<p>>}$, which is $<<shown>> \times 10^{<<index>>}$ mol L⁻¹.'
  - slug: hydroxide-from-hydronium
    type: number
    variables:
      a: { from: 1.2, to: 9.6, step: 0.4 }
      n: { from: 2, to: 5 }
      result: 10^(n - 14) / a
      index: floor(log(result) + 0.000001)
      shown: round(result / 10^index, 2)
    stem: |
      A solution has [H₃O⁺] = $<<a>> \times 10^{-<<n>>}$ mol L⁻¹. Find [OH⁻]. At 25 °C, $K_w = 1.00 \times 10^{-14}$.

      Give your answer to three significant figures. You can type standard form like 1.23e-4.
    unit: mol L⁻¹
    answer: <<round((result) / 10^floor(log(result)), 5)>>e<<floor(log(result))>>
    tolerance: 2%
    hints:
      - Divide $K_w$ by the concentration that you know.
    solution: $10^{-14} \div (<<a>> \times 10^{-<<n>>})$ gives $<<shown>> \times 10^{<<index>>}$ mol L⁻¹.
