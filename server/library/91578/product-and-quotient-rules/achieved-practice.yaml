title: 'Practice: the two rules'
minutes: 10
ask: 5
questions:
  - slug: power-times-exponential
    type: expression
    variables:
      n: { from: 2, to: 6 }
      k: { from: 2, to: 7 }
    stem: |
      Differentiate $y = x^{<<n>>}e^{<<k>>x}$.
    answer: '(<<n x^(n - 1) + k x^n>>)e^(<<k>>x)'
    mistakes:
      - answer: <<n k x^(n - 1)>> * e^(<<k>>x)
        name: Differentiates each factor separately
        feedback: The derivative of a product is not the product of the derivatives.
      - answer: '(<<n x^(n - 1) + x^n>>)e^(<<k>>x)'
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - "Use $u'v + uv'$."
    solution: |
      $u' = <<n x^(n - 1)>>$ and $v' = <<k>>e^{<<k>>x}$. So $\frac{dy}{dx} = <<n x^(n - 1)>>e^{<<k>>x} + <<k x^n>>e^{<<k>>x}$.

  - slug: linear-quotient
    type: expression
    variables:
      a: { from: 2, to: 6 }
      b: { from: -7, to: 7, except: [0] }
      c: { from: 1, to: 7 }
    constraints: ['a c != b']
    stem: |
      Differentiate $y = \frac{<<a x + b>>}{<<x + c>>}$.
    answer: <<(a c - b)/(x + c)^2>>
    mistakes:
      - answer: <<(b - a c)/(x + c)^2>>
        name: Reverses the top of the quotient rule
        feedback: Order matters in a subtraction. Check which term comes first.
      - answer: <<a>>
        name: Differentiates the top and bottom separately
        feedback: The derivative of a fraction is not one derivative divided by the other.
    hints:
      - 'Use $\frac{u''v - uv''}{v^2}$.'
    solution: |
      The top is $<<a>>(<<x + c>>) - (<<a x + b>>) = <<a c - b>>$. So $\frac{dy}{dx} = <<(a c - b)/(x + c)^2>>$.

  - slug: linear-times-sine
    type: expression
    variables:
      a: { from: 2, to: 6 }
      b: { from: 1, to: 9 }
      k: { from: 2, to: 5 }
    stem: |
      Differentiate $y = (<<a x + b>>)\sin <<k>>x$.
    answer: <<a>>sin(<<k>>x) + <<k>>(<<a x + b>>)cos(<<k>>x)
    mistakes:
      - answer: <<a k>>cos(<<k>>x)
        name: Differentiates each factor separately
        feedback: The derivative of a product is not the product of the derivatives.
    hints:
      - "List $u$, $u'$, $v$ and $v'$ first."
    solution: |
      $u' = <<a>>$ and $v' = <<k>>\cos <<k>>x$. So $\frac{dy}{dx} = <<a>>\sin <<k>>x + <<k>>(<<a x + b>>)\cos <<k>>x$.
