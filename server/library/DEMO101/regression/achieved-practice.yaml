title: 'Practice: reading a fitted line'
minutes: 10
ask: 5
questions:
  - slug: predict-a-mark
    type: number
    variables:
      a: { from: 30, to: 48 }
      bTenths: { from: 15, to: 45, step: 5 }
      b: decimal(bTenths/10)
      h: { from: 3, to: 10 }
      result: a+b*h
    constraints:
      - abs(result - (b*h)) > 0.001
    stem: 'A least-squares line predicts a mark from $x$ hours of study a week: $\hat{y} = <<a>> + <<b>>x$. Predict the mark for <<h>> hours, without rounding.'
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(b*h, 4)>>
        name: Leaves out the intercept
        feedback: The line does not pass through the origin. Use its whole equation.
    hints:
      - Substitute the hours for $x$.
    solution: $<<a>> + <<b>> \times <<h>> = <<decimal(result)>>$.

  - slug: find-a-residual
    type: number
    variables:
      a: { from: 30, to: 48 }
      bTenths: { from: 15, to: 45, step: 5 }
      b: decimal(bTenths/10)
      h: { from: 3, to: 10 }
      d: { from: -7, to: 7 }
      y: floor(a+b*h)+d
      result: y-a-b*h
    constraints:
      - abs(result - (-result)) > 0.001
    stem: 'A least-squares line predicts a mark from $x$ hours of study a week: $\hat{y} = <<a>> + <<b>>x$. A student studies for <<h>> hours and scores <<y>>. Find the residual, without rounding.'
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(-result, 4)>>
        name: Subtracts the wrong way round
        feedback: Check which value comes first in the subtraction.
    hints:
      - Find the predicted mark first.
    solution: The prediction is <<a+b*h>>. The residual is $<<y>> - <<a+b*h>> = <<decimal(result)>>$.

  - slug: strongest-correlation
    type: choice
    variables:
      aPc: { from: 78, to: 96 }
      a: decimal(aPc/100)
      bPc: { from: 50, to: 72 }
      b: decimal(bPc/100)
      cPc: { from: 20, to: 45 }
      c: decimal(cPc/100)
      dPc: { from: 2, to: 12 }
      d: decimal(dPc/100)
    stem: Which correlation shows the strongest linear association?
    options:
      - $r = -<<a>>$
      - $r = <<b>>$
      - $r = -<<c>>$
      - $r = <<d>>$
    answer: 1
    hints:
      - The sign gives only the direction.
    solution: Strength is distance from zero, and $-<<a>>$ is furthest from it.
