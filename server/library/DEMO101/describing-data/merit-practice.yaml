title: 'Practice: spread and outliers'
minutes: 10
ask: 5
questions:
  - slug: sample-standard-deviation
    type: number
    variables:
      a: { from: 2, to: 6 }
      b: { from: 5, to: 9 }
      c: { from: 8, to: 13 }
      d: { from: 12, to: 20 }
      m: (a+b+c+d)/4
      Q: (a-m)^2+(b-m)^2+(c-m)^2+(d-m)^2
      result: sqrt(Q/3)
    constraints:
      - whole(m)
      - abs(result - (sqrt(Q/4))) > 0.03
      - abs(result - (Q/3)) > 0.03
    stem: Find the sample standard deviation of <<a>>, <<b>>, <<c>> and <<d>>. Give your answer to 2 decimal places.
    answer: <<round(result, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(sqrt(Q/4), 2)>>
        name: Divides by n instead of n − 1
        feedback: Check the divisor in the formula for a sample.
      - answer: <<round(Q/3, 2)>>
        name: Confuses variance and standard deviation
        feedback: Check whether you need a square or a square root.
    hints:
      - Find the mean, and add the squared deviations from it.
    solution: The mean is <<m>>, and the squared deviations add to <<Q>>. So $s = \sqrt{<<Q>> \div 3}$, or <<round(result, 2)>>.

  - slug: upper-fence
    type: number
    variables:
      a: { from: 160, to: 220, step: 5 }
      d: { from: 30, to: 80, step: 10 }
      result: a+d+1.5*d
    stem: Weekly room rents have a lower quartile of <<a>> dollars and an upper quartile of <<a+d>> dollars. By the 1.5 IQR rule, above what rent is a room a high outlier?
    answer: <<decimal(result)>>
    hints:
      - Find the IQR, then measure from the upper quartile.
    solution: The IQR is <<d>>. The fence is $<<a+d>> + 1.5 \times <<d>> = <<decimal(result)>>$ dollars.

  - slug: combined-mean
    type: number
    variables:
      m: { from: 15, to: 30, step: 5 }
      n: { from: 40, to: 80, step: 10 }
      a: { from: 55, to: 64 }
      b: { from: 68, to: 80 }
      result: (m*a+n*b)/(m+n)
    constraints:
      - abs(result - ((a+b)/2)) > 0.3
    stem: One stream of <<m>> students has a mean mark of <<a>>. Another of <<n>> students has a mean of <<b>>. Find the mean for all the students. Give your answer to 1 decimal place.
    answer: <<round(result, 1)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round((a+b)/2, 1)>>
        name: Averages groups of different sizes equally
        feedback: The groups are not the same size, so they should not count equally.
    hints:
      - Find the total of the marks in each stream.
    solution: $(<<m*a>> + <<n*b>>) \div <<m+n>>$ gives <<round(result, 1)>>.
