title: 'Practice: planning and comparing'
minutes: 10
ask: 5
questions:
  - slug: size-for-a-mean
    type: number
    variables:
      s: { from: 12, to: 40 }
      d: { from: 2, to: 5 }
      u: (1.96*s/d)^2
      result: ceiling(u)
    constraints:
      - u > 30
      - u - floor(u) > 0.02
      - abs(result - (ceiling(1.96*s/d))) > 0.001
    stem: A researcher wants to estimate a mean to within <<d>> minutes, with 95% confidence. She assumes a population standard deviation of <<s>> minutes. Using the multiplier 1.96, find the smallest sample size that will do.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(ceiling(1.96*s/d), 4)>>
        name: Ignores the square root of the sample size
        feedback: Look at how the sample size enters the standard error.
    hints:
      - Set the margin of error equal to the target, and solve for $n$.
    solution: $n \ge (1.96 \times <<s>> \div <<d>>)^2 \approx <<round(u,2)>>$. Round up to <<decimal(result)>>.

  - slug: limit-for-a-difference
    type: number
    variables:
      a: { from: 31, to: 36 }
      b: { from: 25, to: 30 }
      sTenths: { from: 5, to: 14 }
      s: decimal(sTenths/10)
      tTenths: { from: 5, to: 14 }
      t: decimal(tTenths/10)
      result: a-b-1.96*sqrt(s^2+t^2)
    constraints:
      - abs(result - (a-b-sqrt(s^2+t^2))) > 0.06
    stem: Two large, independent random samples give mean study times of <<a>> hours (standard error <<s>>) in halls, and <<b>> hours (standard error <<t>>) in flats. Find the lower limit of a 95% confidence interval for the hall mean minus the flat mean. Use the multiplier 1.96. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.02
    mistakes:
      - answer: <<round(a-b-sqrt(s^2+t^2), 2)>>
        name: Leaves out the multiplier
        feedback: That uses one standard error. How many does this confidence level need?
    hints:
      - Combine the squares of the standard errors.
    solution: $<<a-b>> - 1.96\sqrt{<<s>>^2 + <<t>>^2}$ gives $<<round(result, 2)>>$ hours.

  - slug: interval-holds-zero
    type: choice
    variables:
      a: { from: 1, to: 3 }
      b: { from: 5, to: 12 }
    stem: A 95% confidence interval for the mean mark with an app, minus the mean mark without it, runs from $-<<a>>$ to $<<b>>$. Which conclusion is justified?
    options:
      - The app makes no difference, as the interval includes zero.
      - The true gain could be zero, or it could be several marks.
      - The app is surely better, as most of the interval is positive.
      - About 95% of students will change by an amount in this range.
    answer: 2
    mistakes:
      - answer: 1
        name: Treats no evidence as proof of no effect
        feedback: Failing to find an effect is different from showing that there is none.
      - answer: 3
        name: Treats evidence as proof
        feedback: Results vary by chance. Can these data make you certain?
      - answer: 4
        name: Applies an interval for the mean to individuals
        feedback: Which quantity was the interval built to estimate?
    hints:
      - Every value in the interval is plausible for the true difference.
    solution: The interval includes zero and values up to <<b>>. The data neither establish a difference nor rule one out.
