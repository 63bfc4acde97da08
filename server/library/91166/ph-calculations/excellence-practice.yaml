title: 'Practice: reasoning with pH'
minutes: 12
ask: 5
questions:
  - slug: share-reacted
    type: number
    variables:
      c: { from: 0.05, to: 0.2, step: 0.05 }
      p: { from: 2.4, to: 3.2, step: 0.1 }
      result: 100 * 10^(-p) / c
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A <<c>> mol L⁻¹ solution of an acid HA has a pH of <<p>>. What percentage of the acid has reacted with water?

      Give your answer to at least three significant figures.
    unit: '%'
    answer: <<round(result, 6)>>
    tolerance: 2%
    hints:
      - Compare [H₃O⁺] with what a strong acid would give.
    solution: '[H₃O⁺] is $10^{-<<p>>}$ mol L⁻¹. Divide by <<c>> and multiply by 100, to get **<<shown>> %**. This is far below 100%, so the acid is weak.'
  - slug: dilute-a-base
    type: number
    variables:
      p: { from: 12.1, to: 13.2, step: 0.1 }
      v: { oneOf: [5, 10, 20, 25] }
      V: { oneOf: [200, 250, 500] }
      result: p - log(V / v)
      shown: round(result, 2)
    constraints:
      - abs((p + log(V / v)) - result) > 0.1
    stem: |
      <<v>> mL of NaOH solution with pH <<p>> is made up to <<V>> mL with water. Find the new pH. At 25 °C, $K_w = 1.00 \times 10^{-14}$.

      Give your answer to two decimal places.
    answer: <<round(result, 6)>>
    tolerance: 0.02
    mistakes:
      - answer: <<round(p + log(V / v), 6)>>
        name: Confuses hydroxide with hydronium
        feedback: pH describes H₃O⁺, not OH⁻. Check which ion each of your numbers belongs to.
    hints:
      - Which ion is being diluted, and by what factor?
    solution: '[OH⁻] is divided by <<decimal(V / v)>>, so [H₃O⁺] is multiplied by that factor. The pH is $<<p>> - \log <<decimal(V / v)>>$, or **<<shown>>**.'
  - slug: mix-acid-and-base
    type: number
    variables:
      a: { from: 30, to: 50, step: 5 }
      b: { from: 10, to: 25, step: 5 }
      c: { from: 0.1, to: 0.3, step: 0.05 }
      result: -log(c (a - b) / (a + b))
      shown: round(result, 2)
    constraints:
      - abs((-log(c (a - b) / a)) - result) > 0.1
    stem: |
      <<a>> mL of HCl is mixed with <<b>> mL of NaOH. Both are strong, and both are at <<c>> mol L⁻¹. Assume that the volumes add, and find the pH.

      Give your answer to two decimal places.
    answer: <<round(result, 6)>>
    tolerance: 0.02
    mistakes:
      - answer: <<round(-log(c (a - b) / a), 6)>>
        name: Ignores the change in volume
        feedback: The ions are spread through the whole final volume.
    hints:
      - Find the moles of acid left over, and the total volume.
    solution: The acid left is $<<c>> \times <<decimal((a - b) / 1000)>> = <<decimal(c (a - b) / 1000)>>$ mol, in <<decimal((a + b) / 1000)>> L. So [H₃O⁺] is <<round(c (a - b) / (a + b), 4)>> mol L⁻¹, and the pH is **<<shown>>**.
