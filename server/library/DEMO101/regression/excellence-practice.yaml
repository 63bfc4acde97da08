title: 'Practice: trusting the model'
minutes: 10
ask: 5
questions:
  - slug: towards-the-mean
    type: number
    variables:
      m: { from: 55, to: 65 }
      s: { from: 8, to: 12, step: 2 }
      zTenths: { from: 10, to: 25, step: 5 }
      z: decimal(zTenths/10)
      rPc: { from: 40, to: 80, step: 10 }
      r: decimal(rPc/100)
      result: m-r*z*s
    stem: Two tests each have mean <<m>> and standard deviation <<s>>. Their correlation is <<r>>. A student scores <<m-z*s>> in the first. What does the least-squares line predict for the second? Give your answer to 1 decimal place.
    answer: <<round(result, 1)>>
    tolerance: 0.1
    hints:
      - Work in z-scores.
    solution: The first z-score is $-<<z>>$, so the predicted one is $-<<r*z>>$. Then $<<m>> - <<r*z>> \times <<s>>$ gives <<round(result, 1)>>. It is closer to the mean, with no treatment needed.

  - slug: largest-standard-error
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
      bTenths: { from: 15, to: 60 }
      b: decimal(bTenths/10)
      result: b/t
    constraints:
      - abs(result - (t/b)) > 0.03
    stem: A regression on <<n+1>> students has a slope of <<b>>. Its 95% confidence interval uses $t^* = <<t>>$. Below what value must the standard error of the slope be for the interval to exclude zero? Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(t/b, 2)>>
        name: Divides the wrong way round
        feedback: Check which quantity belongs on top of the fraction.
    hints:
      - What margin of error would just reach zero?
    solution: The margin must be less than the slope, so $<<t>> \times \text{SE} < <<b>>$. The boundary is $<<b>> \div <<t>>$, or <<round(result, 2)>>.

  - slug: diagnose-a-line
    type: choice
    variables:
      row:
        oneOf:
          - {
              case: The residual plot forms an arch,
              right: The relationship is curved,
              wa: The spread is not constant,
              wb: One point is influential,
              wc: The prediction is an extrapolation,
              why: Residuals should show no bend,
            }
          - {
              case: The residuals are positive at both ends and negative in the middle,
              right: The relationship is curved,
              wa: The spread is not constant,
              wb: One point is influential,
              wc: The prediction is an extrapolation,
              why: Residuals should show no bend,
            }
          - {
              case: The residual plot fans out to the right,
              right: The spread is not constant,
              wa: The relationship is curved,
              wb: One point is influential,
              wc: The prediction is an extrapolation,
              why: Predictions are less precise at one end,
            }
          - {
              case: The residuals are tightly packed at one end and widely scattered at the other,
              right: The spread is not constant,
              wa: The relationship is curved,
              wb: One point is influential,
              wc: The prediction is an extrapolation,
              why: Predictions are less precise at one end,
            }
          - {
              case: Removing the case furthest to the right changes the sign of the slope,
              right: One point is influential,
              wa: The relationship is curved,
              wb: The spread is not constant,
              wc: The prediction is an extrapolation,
              why: The conclusion rests on a single case,
            }
          - {
              case: The data come from children but the line is used for an adult,
              right: The prediction is an extrapolation,
              wa: The relationship is curved,
              wb: The spread is not constant,
              wc: One point is influential,
              why: The pattern may not continue beyond the data,
            }
      n: { from: 30, to: 90, step: 10 }
    stem: A line is fitted to <<n>> points. <<case>>. What is the main concern?
    options:
      - <<wa>>
      - <<wb>>
      - <<right>>
      - <<wc>>
    answer: 3
    hints:
      - Think about form, spread, single points and the range of the data.
    solution: '**<<right>>.** <<why>>.'
