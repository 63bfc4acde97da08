title: 'Practice: planning for precision'
minutes: 10
ask: 5
questions:
  - slug: shrink-the-error
    type: number
    variables:
      n: { from: 20, to: 90, step: 10 }
      k: { from: 2, to: 5 }
      d: { from: 1, to: 4 }
      result: n*k^2
    constraints:
      - abs(result - (n*k)) > 0.001
    stem: With random samples of <<n>>, the standard error of a mean is <<k*d>>. What sample size would make it <<d>>?
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(n*k, 4)>>
        name: Ignores the square root of the sample size
        feedback: Look at how the sample size enters the standard error.
    hints:
      - By what factor must the square root of the sample size grow?
    solution: The error is divided by <<k>>, so the sample size is multiplied by $<<k>>^2$. That gives <<decimal(result)>>.

  - slug: total-load
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.6915 }
          - { z: 1, A: 0.8413 }
          - { z: 1.5, A: 0.9332 }
          - { z: 2, A: 0.9772 }
          - { z: 2.5, A: 0.9938 }
      k: { from: 6, to: 10 }
      m: { from: 16, to: 22 }
      s: { from: 2, to: 4, step: 2 }
      result: 1-A
    constraints:
      - abs(result - (A)) > 0.0003
    stem: |-
      A plane carries <<k^2>> bags. Their masses are independent, with mean <<m>> kg and standard deviation <<s>> kg. Use a normal approximation to find the probability that their total exceeds <<k^2*m+z*s*k>> kg.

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
      - answer: <<round(A, 4)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - What mean mass per bag gives that total?
    solution: The total is <<z*s*k>> kg more than expected, so the mean is $\frac{<<z*s*k>>}{<<k^2>>}$ kg too high. Divide by the standard error, $\frac{<<s>>}{<<k>>}$, to get $z = <<z>>$. The tail is $1 - <<A>> = <<round(result, 4)>>$.

  - slug: which-is-more-extreme
    type: choice
    variables:
      a: { from: 15, to: 30, step: 5 }
      b: { from: 150, to: 400, step: 50 }
      t: { oneOf: [60, 65, 70] }
    stem: Half of the students at a large university live in flats. Two random samples are taken, of <<a>> and of <<b>> students. Which is more likely to have over <<t>>% living in flats?
    options:
      - The sample of <<b>>, as it holds more students in flats.
      - The sample of <<b>>, as its proportion varies more.
      - The sample of <<a>>, as its proportion varies more.
      - They are equally likely, as both samples are random.
    answer: 3
    mistakes:
      - answer: 1
        name: Compares counts instead of proportions
        feedback: The groups differ in size. Work out a proportion for each.
      - answer: 4
        name: Ignores the square root of the sample size
        feedback: Look at how the sample size enters the standard error.
    hints:
      - Compare the two standard errors.
    solution: Both proportions are centred on 0.5. The smaller sample has the larger standard error, so it lands far from 0.5 more often.
