title: 'Practice: how summaries behave'
minutes: 10
ask: 5
questions:
  - slug: rescale-marks
    type: gaps
    variables:
      m: { from: 20, to: 32 }
      s: { from: 3, to: 8 }
      b: { from: 2, to: 3 }
      a: { from: 2, to: 9 }
    stem: Marks have mean <<m>> and standard deviation <<s>>. A lecturer multiplies every mark by <<b>> and then adds <<a>>.
    text: |-
      The new mean is [[1]].
      The new standard deviation is [[2]].
    gaps:
      - { type: number, answer: <<b*m+a>> }
      - { type: number, answer: <<b*s>> }
    hints:
      - Which of the two changes alters the gaps between marks?
    solution: The mean is $<<b>> \times <<m>> + <<a>> = <<b*m+a>>$. Adding does not change spread, so the standard deviation is $<<b>> \times <<s>> = <<b*s>>$.

  - slug: equivalent-mark
    type: number
    variables:
      m: { from: 50, to: 60 }
      s: { from: 4, to: 8, step: 2 }
      k: { from: 55, to: 65 }
      t: { from: 10, to: 14, step: 2 }
      zTenths: { from: 5, to: 20, step: 5 }
      z: decimal(zTenths/10)
      result: k+z*t
    stem: Test A has mean <<m>> and standard deviation <<s>>. Test B has mean <<k>> and standard deviation <<t>>. What mark in Test B has the same z-score as <<m+z*s>> in Test A?
    answer: <<decimal(result)>>
    hints:
      - Find the z-score in Test A first.
    solution: $z = <<z*s>> \div <<s>> = <<z>>$. In Test B that is $<<k>> + <<z>> \times <<t>> = <<decimal(result)>>$.

  - slug: mistyped-maximum
    type: choice
    variables:
      n: { from: 15, to: 45, step: 2 }
      a: { from: 41, to: 79 }
    stem: The largest of <<n>> different travel times is <<a>> minutes. It is mistyped as <<10*a>>. Which two summaries are both unchanged?
    options:
      - The mean and the IQR
      - The median and the range
      - The median and the IQR
      - The mean and the variance
    answer: 3
    hints:
      - Which summaries depend only on values near the middle of the order?
    solution: The order stays the same, so the median and quartiles do too. The mean, range and variance all use the size of the largest value.
