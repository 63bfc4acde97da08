title: 'Practice: new functions and the chain rule'
minutes: 10
ask: 5
questions:
  - slug: power-of-bracket
    type: expression
    variables:
      a: { from: 2, to: 5 }
      b: { from: -7, to: 7, except: [0] }
      n: { from: 3, to: 7 }
    stem: |
      Differentiate $y = <<(a x^2 + b)^n>>$.
    answer: <<2 a n x (a x^2 + b)^(n - 1)>>
    mistakes:
      - answer: <<n (a x^2 + b)^(n - 1)>>
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - Differentiate the outside, then multiply by the derivative of the inside.
    solution: |
      The outside gives $<<n (a x^2 + b)^(n - 1)>>$ and the inside gives $<<2 a x>>$. Their product is $<<2 a n x (a x^2 + b)^(n - 1)>>$.

  - slug: exponential-and-cosine
    type: expression
    variables:
      a: { from: 2, to: 6 }
      k: { from: 2, to: 5 }
      b: { from: 2, to: 7 }
    stem: |
      Differentiate $y = <<a>>e^{<<k>>x} + \cos <<b>>x$.
    answer: <<a k>>e^(<<k>>x) - <<b>>sin(<<b>>x)
    mistakes:
      - answer: <<a>>e^(<<k>>x) - sin(<<b>>x)
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
      - answer: <<a k>>e^(<<k>>x) + <<b>>sin(<<b>>x)
        name: Gets the sign of a trigonometric derivative wrong
        feedback: Check which trigonometric derivatives have a minus sign.
    hints:
      - Each term has an inside function.
    solution: |
      Multiply each outside derivative by its inside derivative, $<<k>>$ or $<<b>>$. This gives $<<a k>>e^{<<k>>x} - <<b>>\sin <<b>>x$.

  - slug: log-and-reciprocal
    type: expression
    variables:
      a: { from: 2, to: 7 }
      b: { from: 1, to: 9 }
      c: { from: 2, to: 9 }
    stem: |
      Differentiate $y = \ln(<<a x + b>>) + \frac{<<c>>}{x^2}$.
    answer: <<a>>/(<<a x + b>>) - <<2 c>>/x^3
    mistakes:
      - answer: '1/(<<a x + b>>) - <<2 c>>/x^3'
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - Write the second term as $<<c>>x^{-2}$.
    solution: |
      The log gives $\frac{<<a>>}{<<a x + b>>}$ by the chain rule, and $<<c>>x^{-2}$ gives $<<-2 c>>x^{-3}$. So $\frac{dy}{dx} = \frac{<<a>>}{<<a x + b>>} - \frac{<<2 c>>}{x^3}$.

  - slug: tangent-function
    type: expression
    variables:
      a: { from: 2, to: 7 }
      b: { from: 2, to: 6 }
    stem: |
      Differentiate $y = <<a>>\tan <<b>>x$.
    answer: <<a b>>(sec(<<b>>x))^2
    mistakes:
      - answer: <<a>>(sec(<<b>>x))^2
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - The derivative of $\tan u$ is $\sec^2 u$.
    solution: |
      The inside has derivative $<<b>>$, so $\frac{dy}{dx} = <<a b>>\sec^2 <<b>>x$.
