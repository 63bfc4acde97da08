title: 'Practice: fitting the line'
minutes: 10
ask: 5
questions:
  - slug: slope-and-intercept
    type: parts
    variables:
      rPc: { from: 40, to: 90, step: 10 }
      r: decimal(rPc/100)
      s: { oneOf: [2, 4] }
      t: { from: 8, to: 14, step: 2 }
      m: { from: 8, to: 10 }
      k: { from: 60, to: 72 }
      b: r*t/s
    stem: Study time, $x$, has mean <<m>> hours and standard deviation <<s>>. Marks, $y$, have mean <<k>> and standard deviation <<t>>. The correlation is <<r>>. Give exact decimals.
    parts:
      - stem: Find the slope of the least-squares line.
        type: number
        answer: <<b>>
        gives: b
        mistakes:
          - answer: <<round(r*s/t,3)>>
            name: Divides the wrong way round
            feedback: Check which quantity belongs on top of the fraction.
      - stem: Find its intercept.
        type: number
        answer: <<k-b*m>>
    hints:
      - Find the slope first. The line passes through the two means.
    solution: The slope is $<<r>> \times <<t>> \div <<s>> = <<b>>$. The intercept is $<<k>> - <<b>> \times <<m>> = <<k-b*m>>$.

  - slug: correlation-from-fit
    type: number
    variables:
      qPc: { from: 30, to: 90 }
      q: decimal(qPc/100)
      b: { from: 4, to: 12 }
      result: -sqrt(q)
    constraints:
      - abs(result - (-q)) > 0.03
      - abs(result - (sqrt(q))) > 0.03
    stem: A line predicts weekly rent from distance to campus. Its slope is $-<<b>>$ dollars per kilometre, and it accounts for <<qPc>>% of the variation in rent. Find the correlation. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(-q, 2)>>
        name: Confuses r and r squared
        feedback: The share of variation is not the correlation itself. How are they related?
      - answer: <<round(sqrt(q), 2)>>
        name: Loses the sign of the correlation
        feedback: Does the line rise or fall?
    hints:
      - You are given $r^2$. What decides the sign of $r$?
    solution: The slope is negative, so $r = -\sqrt{<<q>>}$, or $<<round(result, 2)>>$.

  - slug: predict-from-summaries
    type: number
    variables:
      rPc: { from: 50, to: 90, step: 10 }
      r: decimal(rPc/100)
      s: { oneOf: [10, 20] }
      t: { from: 30, to: 60, step: 10 }
      m: { from: 80, to: 110, step: 10 }
      k: { from: 500, to: 650, step: 10 }
      d: { from: 5, to: 25, step: 5 }
      result: k+r*t/s*d
    stem: Flats have a mean floor area of <<m>> m² (standard deviation <<s>>) and a mean weekly rent of <<k>> dollars (standard deviation <<t>>). The correlation is <<r>>. Use the least-squares line to predict the rent for <<m+d>> m², in dollars. Give your answer to 1 decimal place.
    answer: <<round(result, 1)>>
    tolerance: 0.1
    hints:
      - Find the slope, then move along the line from the point of means.
    solution: The slope is <<decimal(r*t/s)>>. This flat is <<d>> m² above the mean, so $<<k>> + <<decimal(r*t/s)>> \times <<d>>$ gives <<round(result, 1)>> dollars.
