title: 'Practice: factorising and solving'
minutes: 15
ask: 5
questions:
  - slug: stationary-exponential
    type: expression
    variables:
      p: { from: 1, to: 7 }
      q: p + 2
    stem: |
      Find both values of $x$ at which $y = (x^2 - <<p q>>)e^{x}$ is stationary.
    answer: <<p>>, <<-q>>
    form: set
    mistakes:
      - answer: <<0>>
        name: Differentiates each factor separately
        feedback: The derivative of a product is not the product of the derivatives.
      - answer: <<-p>>, <<q>>
        name: Loses a sign when rearranging
        feedback: Check the signs in each line, then substitute your answer back.
    hints:
      - Use the product rule, then take out $e^x$.
    solution: |
      $\frac{dy}{dx} = e^x(<<x^2 + 2 x - p q>>) = e^x<<(x - p)(x + q)>>$. As $e^x$ is never zero, $x = <<p>>$ or $x = <<-q>>$.

  - slug: stationary-quotient
    type: expression
    variables:
      p: { from: -5, to: -1 }
      q: { from: 2, to: 9 }
    constraints: ['p + q != 0', 'whole((p + q)/2)']
    stem: |
      Find both values of $x$ at which $y = \frac{<<x^2 - p q>>}{<<x - (p + q)/2>>}$ is stationary.
    answer: <<p>>, <<q>>
    form: set
    mistakes:
      - answer: <<0>>
        name: Differentiates the top and bottom separately
        feedback: The derivative of a fraction is not one derivative divided by the other.
    hints:
      - Set the top of the derivative equal to zero.
    solution: |
      The top of the derivative is $2x(<<x - (p + q)/2>>) - (<<x^2 - p q>>) = <<x^2 - (p + q) x + p q>>$. It is zero at $x = <<p>>$ and $x = <<q>>$.

  - slug: stationary-log
    type: expression
    variables:
      n: { from: 2, to: 7 }
      a: { from: 2, to: 9 }
    stem: |
      Find the exact value of $x$ at which $y = <<a x^n>>\ln x$ is stationary, for $x > 0$.
    answer: e^(-1/<<n>>)
    form: exact
    mistakes:
      - answer: e^(1/<<n>>)
        name: Loses a sign when rearranging
        feedback: Check the signs in each line, then substitute your answer back.
    hints:
      - Use the product rule, then take out the power of $x$.
    solution: |
      $\frac{dy}{dx} = <<a x^(n - 1)>>(<<n>>\ln x + 1)$. As $x > 0$, $\ln x = -\frac{1}{<<n>>}$. So $x = e^{-1/<<n>>}$.
