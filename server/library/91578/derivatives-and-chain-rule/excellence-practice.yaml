title: 'Practice: equations with derivatives'
minutes: 20
ask: 5
questions:
  - slug: exponential-fits
    type: expression
    variables:
      p: { from: -8, to: -1 }
      q: { from: 1, to: 8 }
    constraints: ['abs(p + q) > 1']
    stem: |
      Find both values of $k$ for which $y = e^{kx}$ satisfies $y'' <<signed(-(p + q))>>y' <<signed(p q y)>> = 0$ for all $x$.
    answer: <<p>>, <<q>>
    form: set
    mistakes:
      - answer: <<-p>>, <<-q>>
        name: Loses a sign when rearranging
        feedback: Check the signs in each line, then substitute your answer back.
    hints:
      - Substitute the derivatives, and take out the factor $e^{kx}$.
    solution: |
      $y' = ke^{kx}$ and $y'' = k^2e^{kx}$, so $e^{kx}(<<k^2 - (p + q) k + p q>>) = 0$. As $e^{kx}$ is never zero, $<<(k - p)(k - q) = 0>>$. So $k = <<p>>$ or $k = <<q>>$.

  - slug: nth-derivative
    type: expression
    variables:
      a: { from: 2, to: 9 }
      k: { from: 2, to: 7 }
    constraints: ['a != k']
    stem: |
      Let $f(x) = <<a>>e^{<<k>>x}$. Find a formula, in terms of $n$, for the value of its $n$th derivative at $x = 0$.
    answer: <<a>> * <<k>>^n
    mistakes:
      - answer: <<a>>
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - Write out the first three derivatives, and look for a pattern.
    solution: |
      Each differentiation multiplies by $<<k>>$, so the $n$th derivative is $<<a>> \times <<k>>^n e^{<<k>>x}$. At $x = 0$ this is $<<a>> \times <<k>>^n$.

  - slug: rate-in-terms-of-y
    type: expression
    variables:
      R: { from: 12, to: 22 }
      k: { from: 2, to: 9 }
    stem: |
      A quantity is modelled by $y = <<R>> + Ae^{-t/<<k>>}$, where $A$ is a constant. Write $\frac{dy}{dt}$ in terms of $y$ alone, without $A$ or $t$.
    answer: '(<<R>> - y)/<<k>>'
    mistakes:
      - answer: <<R>> - y
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - Differentiate. Then use the model to replace $Ae^{-t/<<k>>}$.
    solution: |
      $\frac{dy}{dt} = -\frac{1}{<<k>>}Ae^{-t/<<k>>}$. The model says that $Ae^{-t/<<k>>} = y - <<R>>$, so $\frac{dy}{dt} = \frac{<<R>> - y}{<<k>>}$.
