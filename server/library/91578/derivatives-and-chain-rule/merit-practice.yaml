title: 'Practice: longer chains'
minutes: 15
ask: 5
questions:
  - slug: three-layers
    type: expression
    variables:
      n: { from: 3, to: 6 }
      k: { from: 2, to: 5 }
    stem: |
      Differentiate $y = \cos^{<<n>>} <<k>>x$.
    answer: '-<<n k>>(cos(<<k>>x))^<<n - 1>> * sin(<<k>>x)'
    mistakes:
      - answer: '-<<n>>(cos(<<k>>x))^<<n - 1>> * sin(<<k>>x)'
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
      - answer: <<n k>>(cos(<<k>>x))^<<n - 1>> * sin(<<k>>x)
        name: Gets the sign of a trigonometric derivative wrong
        feedback: Check which trigonometric derivatives have a minus sign.
    hints:
      - The layers are a power, a cosine and $<<k>>x$.
    solution: |
      Multiply $<<n>>(\cos <<k>>x)^{<<n - 1>>}$, $-\sin <<k>>x$ and $<<k>>$ to get $-<<n k>>\cos^{<<n - 1>>} <<k>>x \sin <<k>>x$.

  - slug: medicine-rate
    type: number
    variables:
      A: { from: 200, to: 600, step: 100 }
      n: { from: 2, to: 5 }
      k: decimal(n/10)
      r: { from: 5, to: 20, step: 5 }
    stem: |
      A horse has $M = <<A>>e^{-<<k>>t}$ mg of a medicine in its blood after $t$ hours. After how many hours is the amount falling at <<r>> mg per hour? Give your answer to one decimal place.
    answer: <<round(ln(A k/r)/k, 1)>>
    tolerance: 0.1
    unit: hours
    mistakes:
      - answer: <<round(ln(A/r)/k, 1)>>
        name: Confuses the value of a function with its gradient
        feedback: The function gives a value, and its derivative gives a gradient or rate. Which do you need here?
    hints:
      - Set $\frac{dM}{dt}$ equal to $-<<r>>$, then take logs.
    solution: |
      $-<<A n/10>>e^{-<<k>>t} = -<<r>>$, so $e^{<<k>>t} = <<A n/(10 r)>>$. Taking logs and dividing by $<<k>>$ gives $t = <<round(ln(A k/r)/k, 1)>>$ hours.

  - slug: root-gradient
    type: number
    variables:
      a: { from: 2, to: 8, step: 2 }
      p: { from: 2, to: 6 }
      b: { from: 1, to: 9 }
    stem: |
      At what value of $x$ does $y = \sqrt{<<a x + b>>}$ have gradient $<<a/(2 p)>>$? Give an exact answer.
    answer: <<(p^2 - b)/a>>
    hints:
      - Write the root as a power of $\frac{1}{2}$, and use the chain rule.
    solution: |
      $\frac{dy}{dx} = \frac{<<a/2>>}{\sqrt{<<a x + b>>}}$. This equals $<<a/(2 p)>>$ when the root is $<<p>>$. So $<<a x + b = p^2>>$, and $x = <<(p^2 - b)/a>>$.
