title: 'Practice: intervals from data'
minutes: 10
ask: 5
questions:
  - slug: upper-limit-for-a-mean
    type: number
    variables:
      row:
        oneOf:
          - { n: 9, t: 2.306 }
          - { n: 10, t: 2.262 }
          - { n: 12, t: 2.201 }
          - { n: 16, t: 2.131 }
          - { n: 20, t: 2.093 }
          - { n: 25, t: 2.064 }
      m: { from: 180, to: 260, step: 5 }
      s: { from: 15, to: 40 }
      result: m+t*s/sqrt(n)
    constraints:
      - abs(result - (m+t*s)) > 0.3
      - abs(result - (m+s/sqrt(n))) > 0.3
    stem: A random sample of <<n>> rooms has a mean weekly rent of <<m>> dollars and a standard deviation of <<s>> dollars. Rents are roughly normal. Find the upper limit of a 95% confidence interval for the mean, using $t^* = <<t>>$. Give your answer to 1 decimal place.
    answer: <<round(result, 1)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(m+t*s, 1)>>
        name: Uses the standard deviation as the standard error
        feedback: Means vary less than single values do. Allow for the sample size.
      - answer: <<round(m+s/sqrt(n), 1)>>
        name: Leaves out the multiplier
        feedback: That uses one standard error. How many does this confidence level need?
    hints:
      - Find the standard error, then the margin.
    solution: $<<m>> + <<t>> \times <<s>> \div \sqrt{<<n>>}$ gives <<round(result, 1)>> dollars.

  - slug: lower-limit-for-a-proportion
    type: number
    variables:
      n: { from: 200, to: 800, step: 100 }
      pPc: { from: 22, to: 68, step: 2 }
      p: decimal(pPc/100)
      result: p-1.96*sqrt(p*(1-p)/n)
    constraints:
      - abs(result - (p-sqrt(p*(1-p)/n))) > 0.003
    stem: In a random sample of <<n>> students, <<n*p>> have a job. Find the lower limit of a 95% confidence interval for the proportion with a job, as a decimal. Use the multiplier 1.96. Give your answer to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(p-sqrt(p*(1-p)/n), 3)>>
        name: Leaves out the multiplier
        feedback: That uses one standard error. How many does this confidence level need?
    hints:
      - Find the sample proportion and its standard error.
    solution: $\hat{p} = <<p>>$, and $<<p>> - 1.96\sqrt{<<p>> \times <<1-p>> \div <<n>>}$ gives <<round(result, 3)>>.

  - slug: change-the-level
    type: number
    variables:
      m: { from: 40, to: 70 }
      d: { from: 2, to: 9 }
      result: d*2.576/1.96
    stem: A 95% confidence interval for a mean runs from <<m-d>> to <<m+d>>. It comes from a large sample, and uses the multiplier 1.96. Find the margin of error at 99% confidence, where the multiplier is 2.576. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.02
    hints:
      - Recover the standard error first.
    solution: The 95% margin is <<d>>, so the standard error is $<<d>> \div 1.96$. Multiply by 2.576 to get <<round(result, 2)>>.
