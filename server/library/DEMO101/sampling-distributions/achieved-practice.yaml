title: 'Practice: standard error'
minutes: 10
ask: 5
questions:
  - slug: error-of-a-mean
    type: number
    variables:
      s: { from: 6, to: 20 }
      n: { from: 20, to: 90, step: 5 }
      result: s/sqrt(n)
    constraints:
      - abs(result - (s)) > 0.03
      - abs(result - (s/n)) > 0.03
    stem: Travel times have a population standard deviation of <<s>> minutes. Find the standard error of the mean for random samples of <<n>>, in minutes. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(s, 2)>>
        name: Uses the standard deviation as the standard error
        feedback: Means vary less than single values do. Allow for the sample size.
      - answer: <<round(s/n, 2)>>
        name: Ignores the square root of the sample size
        feedback: Look at how the sample size enters the standard error.
    hints:
      - Divide by the square root of the sample size.
    solution: $<<s>> \div \sqrt{<<n>>}$ gives <<round(result, 2)>>.

  - slug: error-of-a-proportion
    type: number
    variables:
      pPc: { from: 15, to: 75, step: 5 }
      p: decimal(pPc/100)
      n: { from: 50, to: 400, step: 50 }
      result: sqrt(p*(1-p)/n)
    constraints:
      - abs(result - (p*(1-p)/n)) > 0.003
    stem: In a large city, <<pPc>>% of adults have a library card. Find the standard error of the sample proportion for random samples of <<n>>, as a decimal. Give your answer to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(p*(1-p)/n, 3)>>
        name: Confuses variance and standard deviation
        feedback: Check whether you need a square or a square root.
    hints:
      - Write the percentage as a decimal, and take the square root last.
    solution: $\sqrt{<<p>> \times <<1-p>> \div <<n>>}$ gives <<round(result, 3)>>.

  - slug: centre-and-spread
    type: gaps
    variables:
      m: { from: 55, to: 70 }
      k: { from: 3, to: 6 }
      d: { from: 2, to: 3 }
    stem: Marks in a large course have mean <<m>> and standard deviation <<k*d>>. Describe the sampling distribution of the mean for random samples of <<k^2>>.
    text: |-
      Its mean is [[1]].
      Its standard deviation is [[2]].
    gaps:
      - { type: number, answer: <<m>> }
      - { type: number, answer: <<d>> }
    hints:
      - Averaging changes the spread, but not the centre.
    solution: The mean is still <<m>>. The standard deviation is $<<k*d>> \div \sqrt{<<k^2>>} = <<d>>$.
