title: 'Practice: general results'
minutes: 20
ask: 5
questions:
  - slug: general-peak
    type: expression
    variables:
      n: { from: 2, to: 7 }
      a: { from: 2, to: 9 }
    stem: |
      For $k > 0$, the curve $y = <<a x^n>>e^{-kx}$ has one stationary point with $x > 0$. Find its $x$-coordinate in terms of $k$.
    answer: <<n/k>>
    mistakes:
      - answer: <<n>>
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - Factorise the derivative fully.
    solution: |
      $\frac{dy}{dx} = <<a x^(n - 1)>>e^{-kx}(<<n>> - kx)$. For $x > 0$ only the bracket can be zero, so $x = <<n/k>>$.

  - slug: no-stationary-points
    type: expression
    variables:
      p: { from: -6, to: 6, except: [0] }
    stem: |
      For which values of $k$ does $y = (<<x^2 + 2 p x>> + k)e^x$ have no stationary points? Write an inequality.
    answer: k > <<p^2 + 1>>
    form: inequality
    mistakes:
      - answer: k < <<p^2 + 1>>
        name: Chooses the wrong side of an inequality
        feedback: Your boundary is right. Test a value on each side of it.
    hints:
      - Take $e^x$ out of the derivative, and use the discriminant of what is left.
    solution: |
      $\frac{dy}{dx} = e^x(<<x^2 + (2 p + 2) x + 2 p + k>>)$, and $e^x$ is never zero. The quadratic has no real roots when $<<(2 p + 2)^2>> - 4(<<k + 2 p>>) < 0$. So $k > <<p^2 + 1>>$.

  - slug: curve-of-peaks
    type: expression
    variables:
      a: { from: 2, to: 12, step: 2 }
      b: { from: 2, to: 5 }
    stem: |
      As the positive constant $k$ changes, the maximum point of $y = \frac{<<a x>>}{<<b x^2>> + k}$ moves along a curve. Find that curve, giving $y$ in terms of $x$ alone.
    answer: <<a/(2 b x)>>
    hints:
      - Set the derivative to zero, and use that equation to replace $k$.
    solution: |
      The top of the derivative is $<<a>>(k - <<b x^2>>)$, so $k = <<b x^2>>$ at the maximum. Then $y = \frac{<<a x>>}{<<2 b x^2>>} = <<a/(2 b x)>>$.
