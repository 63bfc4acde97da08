- slug: exponential-quotient
  grade: achieved
  type: expression
  variables:
    k: { from: 2, to: 6 }
    b: { from: 1, to: 9 }
  stem: |
    Differentiate $y = \frac{e^{<<k>>x}}{x + <<b>>}$.
  answer: '(<<k x + (k b - 1)>>)e^(<<k>>x)/(<<x + b>>)^2'
  hints:
    - Use the quotient rule.
  solution: |
    The quotient rule gives $\frac{<<k>>e^{<<k>>x}(x + <<b>>) - e^{<<k>>x}}{(x + <<b>>)^2}$.

- slug: general-bracket-turn
  grade: excellence
  type: expression
  variables:
    m: { from: 2, to: 5 }
    n: { from: 2, to: 6 }
  stem: |
    For $k > 0$, the curve $y = x^{<<m>>}(k - x)^{<<n>>}$ has one stationary point with $0 < x < k$. Find its $x$-coordinate in terms of $k$.
  answer: <<m k/(m + n)>>
  hints:
    - Factorise the derivative.
  solution: |
    $\frac{dy}{dx} = <<x^(m - 1) (k - x)^(n - 1)>>(<<m k - (m + n) x>>)$. Only the last bracket can be zero in the interval, so $x = <<m k/(m + n)>>$.
