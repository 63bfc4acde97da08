- slug: puncture-relative-risk
  grade: merit
  type: number
  variables:
    m: { from: 120, to: 300, step: 20 }
    n: { from: 150, to: 400, step: 50 }
    a: { from: 24, to: 60 }
    b: { from: 10, to: 30 }
    result: (b/n)/(a/m)
  stem: In a cycle race, <<a>> of <<m>> riders on thin tyres had a puncture, as did <<b>> of <<n>> riders on wide tyres. Find the relative risk of a puncture on wide tyres, compared with thin tyres. Give your answer to 2 decimal places.
  answer: <<round(result, 2)>>
  tolerance: 0.01
  hints:
    - Thin tyres are the baseline.
  solution: $\frac{<<b>>}{<<n>>} \div \frac{<<a>>}{<<m>>}$ gives <<round(result, 2)>>.

- slug: share-unsprayed
  grade: excellence
  type: number
  variables:
    sPc: { from: 10, to: 60, step: 5 }
    s: decimal(sPc/100)
    r: { from: 2, to: 5 }
    pPc: { from: 4, to: 12, step: 2 }
    p: decimal(pPc/100)
    result: s
  stem: The risk of blight for a sprayed potato plant is <<p>>. An unsprayed plant is <<r>> times as likely to get it. The overall risk on a farm is <<p*(1-s+r*s)>>. What proportion of its plants are unsprayed? Give a decimal.
  answer: <<decimal(result)>>
  hints:
    - Call the proportion $x$.
  solution: $<<r*p>>x + <<p>>(1 - x) = <<p*(1-s+r*s)>>$, so $x = <<decimal(result)>>$.
