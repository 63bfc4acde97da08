title: 'Practice: conditions on a curve'
minutes: 20
ask: 5
questions:
  - slug: smooth-join
    type: parts
    variables:
      A: { from: 1, to: 5 }
      n: { from: 2, to: 4 }
      c: { from: 1, to: 9 }
    stem: |
      A function is $f(x) = ax^{<<n>>} + b$ for $x \le 1$, and $f(x) = <<A n>>\ln x + <<c>>$ for $x > 1$. It is differentiable at $x = 1$.
    parts:
      - stem: Find $a$.
        type: number
        answer: <<A>>
      - stem: Find $b$.
        type: number
        answer: <<c - A>>
    hints:
      - Both the gradients and the heights must match at $x = 1$.
    solution: |
      Equal gradients give $<<n a = A n>>$, so $a = <<A>>$. Equal heights give $a + b = <<c>>$, as $\ln 1 = 0$. So $b = <<c - A>>$.

  - slug: general-inflection
    type: expression
    variables:
      n: { from: 2, to: 9 }
    stem: |
      For $k > 0$, find the positive $x$-coordinate at which $y = \ln(<<n^2>>x^2 + k^2)$ has a point of inflection. Answer in terms of $k$.
    answer: <<k/n>>
    positive: true
    mistakes:
      - answer: <<0>>
        name: Confuses the first and second derivatives
        feedback: The first derivative describes slope. The second describes how the curve bends.
    hints:
      - Use the chain rule, then the quotient rule.
    solution: |
      $y' = \frac{<<2 n^2 x>>}{<<n^2 x^2 + k^2>>}$, so $y'' = \frac{<<2 n^2>>(<<k^2 - n^2 x^2>>)}{(<<n^2 x^2 + k^2>>)^2}$. The bottom is positive, and the top changes sign at $x = <<k/n>>$.

  - slug: always-concave-up
    type: expression
    variables:
      a: { from: 2, to: 8, step: 2 }
      b: { from: 2, to: 5 }
    stem: |
      For which values of $k$ does $y = kx^2 + <<a>>\sin <<b>>x$ have a positive second derivative for every $x$? Write an inequality.
    answer: k > <<a b^2/2>>
    form: inequality
    mistakes:
      - answer: k > <<a/2>>
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - "What is the least value that $y''$ can take?"
    solution: |
      $y'' = 2k - <<a b^2>>\sin <<b>>x$. The sine is at most $1$, so the least value is $2k - <<a b^2>>$. This is positive when $k > <<a b^2/2>>$.
