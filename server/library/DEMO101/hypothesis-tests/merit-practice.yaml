title: 'Practice: carrying out a test'
minutes: 10
ask: 5
questions:
  - slug: two-sided-p-value
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.6915 }
          - { z: 1, A: 0.8413 }
          - { z: 1.5, A: 0.9332 }
          - { z: 2, A: 0.9772 }
          - { z: 2.5, A: 0.9938 }
      m: { from: 200, to: 300, step: 25 }
      k: { from: 6, to: 10 }
      d: { from: 1, to: 3 }
      result: 2*(1-A)
    constraints:
      - abs(result - (1-A)) > 0.0006
    stem: |-
      A machine fills cups with a known standard deviation of <<k*d>> mL. A random sample of <<k^2>> cups has a mean of <<m-z*d>> mL. Find the p-value for a z-test of $H_0: \mu = <<m>>$ against $H_a: \mu \ne <<m>>$.

      The table gives standard normal probabilities.

      | $z$ | $P(Z < z)$ |
      | --- | --- |
      | 0.5 | 0.6915 |
      | 1 | 0.8413 |
      | 1.5 | 0.9332 |
      | 2 | 0.9772 |
      | 2.5 | 0.9938 |

      Give your answer to 4 decimal places.
    answer: <<round(result, 4)>>
    tolerance: 0.0002
    mistakes:
      - answer: <<round(1-A, 4)>>
        name: Confuses one-sided and two-sided tests
        feedback: Look at the alternative hypothesis. Which directions count as extreme?
    hints:
      - Find the standard error and $z$. How many tails count?
    solution: The standard error is <<d>>, so $z = -<<z>>$. One tail is <<1-A>>, and both make <<round(result, 4)>>.

  - slug: statistic-for-a-proportion
    type: number
    variables:
      n: { from: 100, to: 400, step: 100 }
      pPc: { from: 20, to: 60, step: 10 }
      p: decimal(pPc/100)
      dPc: { from: 4, to: 10 }
      d: decimal(dPc/100)
      result: d/sqrt(p*(1-p)/n)
    constraints:
      - abs(result - (-result)) > 0.15
    stem: 'In a random sample of <<n>> students, <<n*(p+d)>> use the gym. Find the z statistic for testing $H_0: p = <<p>>$, with no continuity correction. Do not round the standard error. Give your answer to 2 decimal places.'
    answer: <<round(result, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(-result, 2)>>
        name: Subtracts the wrong way round
        feedback: Check which value comes first in the subtraction.
    hints:
      - Use the null value in the standard error, and do not round it.
    solution: $\hat{p} = <<p+d>>$. So $z = <<d>> \div \sqrt{<<p>> \times <<1-p>> \div <<n>>}$, or <<round(result, 2)>>.

  - slug: paired-statistic
    type: number
    variables:
      n: { from: 10, to: 30 }
      a: { from: 52, to: 64 }
      d: { from: 2, to: 6 }
      s: { from: 5, to: 10 }
      result: d*sqrt(n)/s
    constraints:
      - abs(result - (d/s)) > 0.15
    stem: A random sample of <<n>> students sit a test before and after a workshop. Their mean mark goes from <<a>> to <<a+d>>. The differences (after minus before) have a standard deviation of <<s>>. Find the paired t statistic for a null hypothesis of no mean change. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.05
    mistakes:
      - answer: <<round(d/s, 2)>>
        name: Uses the standard deviation as the standard error
        feedback: Means vary less than single values do. Allow for the sample size.
    hints:
      - Treat the differences as one sample.
    solution: The mean difference is <<d>>. So $t = <<d>> \div (<<s>> \div \sqrt{<<n>>})$, or <<round(result, 2)>>.
