type: paper
title: Practice paper
minutes: 50
text: You may use a calculator. Any table value that you need is in the question.
questions:
  - slug: paper-median
    grade: achieved
    schedule: Finds a median from unsorted data.
    type: number
    variables:
      a: { from: 3, to: 8 }
      b: { from: 9, to: 13 }
      c: { from: 14, to: 19 }
      d: { from: 20, to: 26 }
      f: { from: 27, to: 45 }
      result: c
    constraints:
      - abs(result - (f)) > 0.001
    stem: Five students borrowed <<d>>, <<c>>, <<f>>, <<a>> and <<b>> books in a year. Find the median.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(f, 4)>>
        name: Finds the median without sorting
        feedback: Put the values in order before you look for the middle.
    hints:
      - Sort the values.
    solution: 'In order: <<a>>, <<b>>, <<c>>, <<d>>, <<f>>. The middle value is <<decimal(result)>>.'

  - slug: paper-strata
    grade: achieved
    schedule: Allocates a stratified sample in proportion to group size.
    type: number
    variables:
      a: { from: 200, to: 600, step: 100 }
      b: { from: 700, to: 1200, step: 100 }
      k: { oneOf: [10, 20] }
      result: a/k
    stem: A university has <<a>> academic staff and <<b>> other staff. A sample of <<(a+b)/k>> is stratified in proportion to these two groups. How many academic staff are in it?
    answer: <<decimal(result)>>
    hints:
      - What fraction of all staff are sampled?
    solution: One in <<k>> is sampled, and $<<a>> \div <<k>> = <<decimal(result)>>$.

  - slug: paper-standard-error
    grade: achieved
    schedule: Calculates the standard error of a mean.
    type: number
    variables:
      s: { from: 12, to: 30 }
      n: { from: 30, to: 120, step: 10 }
      result: s/sqrt(n)
    constraints:
      - abs(result - (s/n)) > 0.03
    stem: Apple masses have a standard deviation of <<s>> g. Find the standard error of the mean of <<n>> random apples, in grams. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(s/n, 2)>>
        name: Ignores the square root of the sample size
        feedback: Look at how the sample size enters the standard error.
    hints:
      - Use the square root of the sample size.
    solution: $<<s>> \div \sqrt{<<n>>}$ gives <<round(result, 2)>>.

  - slug: paper-limit
    grade: achieved
    schedule: Finds a confidence limit from an estimate and its standard error.
    type: number
    variables:
      m: { from: 60, to: 95 }
      sTenths: { from: 12, to: 35 }
      s: decimal(sTenths/10)
      result: m-1.96*s
    constraints:
      - abs(result - (m-s)) > 0.3
    stem: A sample mean is <<m>>, with a standard error of <<s>>. Find the lower limit of a 95% confidence interval, using the multiplier 1.96. Give your answer to 1 decimal place.
    answer: <<round(result, 1)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(m-s, 1)>>
        name: Leaves out the multiplier
        feedback: That uses one standard error. How many does this confidence level need?
    hints:
      - Find the margin first.
    solution: $<<m>> - 1.96 \times <<s>>$ gives <<round(result, 1)>>.

  - slug: paper-prediction
    grade: achieved
    schedule: Predicts a value from a regression line.
    type: number
    variables:
      a: { from: 250, to: 320, step: 10 }
      b: { from: 5, to: 12 }
      h: { from: 2, to: 9 }
      result: a-b*h
    stem: Weekly rent in dollars is predicted by $\hat{y} = <<a>> - <<b>>x$, where $x$ is the distance to campus in kilometres. Predict the rent at <<h>> km.
    answer: <<decimal(result)>>
    hints:
      - Substitute for $x$.
    solution: $<<a>> - <<b>> \times <<h>> = <<decimal(result)>>$ dollars.

  - slug: paper-sample-mean
    grade: merit
    schedule: Uses the central limit theorem to find a probability for a mean.
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.6915 }
          - { z: 1, A: 0.8413 }
          - { z: 1.5, A: 0.9332 }
          - { z: 2, A: 0.9772 }
          - { z: 2.5, A: 0.9938 }
      m: { from: 60, to: 90, step: 5 }
      k: { from: 6, to: 10 }
      dTenths: { from: 10, to: 20, step: 10 }
      d: decimal(dTenths/10)
      result: A
    constraints:
      - abs(result - (1-A)) > 0.0003
    stem: |-
      Library visits last a mean of <<m>> minutes, with standard deviation <<k*d>> minutes. Use a normal approximation to find the probability that <<k^2>> random visits have a mean above <<m-z*d>> minutes.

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
    tolerance: 0.0001
    mistakes:
      - answer: <<round(1-A, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Find the standard error, then sketch the area.
    solution: The standard error is <<d>>, so $z = -<<z>>$. By symmetry, the area above it is <<round(result, 4)>>.

  - slug: paper-margin
    grade: merit
    schedule: Finds the margin of error for a proportion from counts.
    type: number
    variables:
      n: { from: 300, to: 900, step: 100 }
      pPc: { from: 20, to: 70, step: 5 }
      p: decimal(pPc/100)
      result: 1.96*sqrt(p*(1-p)/n)
    constraints:
      - abs(result - (sqrt(p*(1-p)/n))) > 0.003
    stem: Of <<n>> randomly chosen residents, <<n*p>> compost their food scraps. Find the 95% margin of error for the proportion, as a decimal. Use the multiplier 1.96. Give your answer to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(sqrt(p*(1-p)/n), 3)>>
        name: Leaves out the multiplier
        feedback: That uses one standard error. How many does this confidence level need?
    hints:
      - Start with the sample proportion.
    solution: $1.96\sqrt{<<p>> \times <<1-p>> \div <<n>>}$ gives <<round(result, 3)>>.

  - slug: paper-t-statistic
    grade: merit
    schedule: Calculates a one-sample t statistic.
    type: number
    variables:
      n: { from: 12, to: 30 }
      d: { from: 2, to: 8 }
      s: { from: 6, to: 14 }
      result: -d*sqrt(n)/s
    constraints:
      - abs(result - (-d/s)) > 0.15
    stem: 'A random sample of <<n>> loaves has a mean mass of <<700-d>> g and a standard deviation of <<s>> g. Find the t statistic for $H_0: \mu = 700$. Give your answer to 2 decimal places.'
    answer: <<round(result, 2)>>
    tolerance: 0.05
    mistakes:
      - answer: <<round(-d/s, 2)>>
        name: Uses the standard deviation as the standard error
        feedback: Means vary less than single values do. Allow for the sample size.
    hints:
      - Find the standard error first.
    solution: $(<<700-d>> - 700) \div (<<s>> \div \sqrt{<<n>>})$ gives $<<round(result, 2)>>$.

  - slug: paper-p-value
    grade: merit
    schedule: Finds a one-sided p-value for a proportion.
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.6915 }
          - { z: 1, A: 0.8413 }
          - { z: 1.5, A: 0.9332 }
          - { z: 2, A: 0.9772 }
          - { z: 2.5, A: 0.9938 }
      k: { oneOf: [20, 40] }
      d: 0.5/k
      result: 1-A
    constraints:
      - abs(result - (2*(1-A))) > 0.0003
    stem: |-
      In a random sample of <<k^2>> voters, <<k^2*(0.5+z*d)>> support a cycleway. Find the p-value for a z-test of $H_0: p = 0.5$ against $H_a: p > 0.5$, with no continuity correction.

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
    tolerance: 0.0001
    mistakes:
      - answer: <<round(2*(1-A), 4)>>
        name: Confuses one-sided and two-sided tests
        feedback: Look at the alternative hypothesis. Which directions count as extreme?
    hints:
      - Use the null value in the standard error.
    solution: $\hat{p} = <<0.5+z*d>>$ and the standard error is <<d>>, so $z = <<z>>$. The upper tail is <<round(result, 4)>>.

  - slug: paper-poll-size
    grade: excellence
    schedule: Works back from a margin of error to a sample size.
    type: number
    variables:
      k: { from: 15, to: 60, step: 5 }
      d: decimal(k/1000)
      u: (0.98/d)^2
      result: ceiling(u)
    stem: A poll must have a 95% margin of error of at most <<d>>, whatever the true proportion is. Using the multiplier 1.96, find the smallest sample size that will do.
    answer: <<decimal(result)>>
    hints:
      - Which proportion gives the largest standard error?
    solution: The worst case is $p = 0.5$. So $n \ge (1.96 \div <<d>>)^2 \times 0.25 \approx <<round(u,2)>>$, and the smallest size is <<decimal(result)>>.

  - slug: paper-corrected-mean
    grade: excellence
    schedule: Reasons from a total to correct a mean.
    type: number
    variables:
      n: { oneOf: [20, 25, 40, 50] }
      m: { from: 30, to: 45 }
      a: { from: 12, to: 35 }
      result: m-9*a/n
    stem: The mean of <<n>> values was reported as <<m>>. One value of <<a>> had been entered as <<10*a>>. Find the correct mean. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.01
    hints:
      - Work with the total.
    solution: The total should be $<<n*m>> - <<9*a>> = <<n*m-9*a>>$. Dividing by <<n>> gives <<round(result, 2)>>.

  - slug: paper-coaching
    grade: excellence
    schedule: Recognises regression to the mean and proposes a randomised comparison.
    type: written
    stem: The 30 students with the lowest marks in a test are given coaching. In a second test of the same difficulty, their mean rises by 7 marks, with a p-value of 0.002. A tutor says that this proves the coaching works. Evaluate the claim, and suggest a better design.
    guide:
      - grade: Meets the standard
        criteria: Explains regression to the mean, says that a small p-value does not identify the cause, and proposes random assignment of low scorers to coaching or a control group.
    hints:
      - What would you expect of these students with no coaching?
    solution: |-
      The lowest scorers were partly unlucky, so their mean would tend to rise anyway. This is regression to the mean. The p-value is evidence of a rise, but says nothing about its cause.

      Assign the low scorers at random to coaching or to a control group. Both groups will regress alike, so a clear difference between them would be evidence that coaching works.
