title: 'Practice: estimate and margin'
minutes: 10
ask: 5
questions:
  - slug: margin-of-error
    type: number
    variables:
      row:
        oneOf:
          - { level: 90, z: 1.645 }
          - { level: 95, z: 1.96 }
          - { level: 99, z: 2.576 }
      sTenths: { from: 11, to: 48 }
      s: decimal(sTenths/10)
      result: z*s
    constraints:
      - abs(result - (s)) > 0.03
    stem: A sample mean has a standard error of <<s>>. Find the margin of error for a <<level>>% confidence interval, using the multiplier <<z>>. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(s, 2)>>
        name: Leaves out the multiplier
        feedback: That uses one standard error. How many does this confidence level need?
    hints:
      - The margin is a number of standard errors.
    solution: $<<z>> \times <<s>>$ gives <<round(result, 2)>>.

  - slug: read-an-interval
    type: gaps
    variables:
      m: { from: 180, to: 260 }
      d: { from: 4, to: 15 }
    stem: A confidence interval for mean weekly rent, centred on the sample mean, runs from <<m-d>> to <<m+d>> dollars.
    text: |-
      The sample mean is [[1]] dollars.
      The margin of error is [[2]] dollars.
    gaps:
      - { type: number, answer: <<m>> }
      - { type: number, answer: <<d>> }
    hints:
      - Find the middle of the interval, and its distance from each end.
    solution: The midpoint is <<m>>, and each end is <<d>> away from it.

  - slug: interpret-an-interval
    type: choice
    variables:
      a: { from: 18, to: 30 }
      d: { from: 3, to: 6 }
    stem: A random sample of students gives a 95% confidence interval for mean travel time of <<a>> to <<a+d>> minutes. Which statement is right?
    options:
      - About 95% of all students have a travel time in this range.
      - About 95% of the sampled students have a time in this range.
      - We are 95% confident that the population mean is in this range.
      - Exactly 95% of future sample means will fall within this range.
    answer: 3
    mistakes:
      - answer: 1
        name: Applies an interval for the mean to individuals
        feedback: Which quantity was the interval built to estimate?
      - answer: 2
        name: Applies an interval for the mean to individuals
        feedback: Which quantity was the interval built to estimate?
    hints:
      - What is the unknown quantity?
    solution: The interval estimates the population mean, by a method that succeeds for 95% of samples. It does not describe individuals or future samples.
