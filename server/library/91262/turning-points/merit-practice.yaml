title: 'Practice: maximum or minimum'
minutes: 15
ask: 5
questions:
  - slug: local-minimum-value
    type: number
    variables:
      p: { from: 1, to: 4 }
      k: { from: 1, to: 20 }
      r: { oneOf: [1, -1] }
    constraints: ['distinct(k - 2 p^3, r p, k + 2 p^3)']
    stem: |
      Find the $y$-coordinate of the local minimum of $y = <<r x^3 - 3 r p^2 x + k>>$.
    answer: <<k - 2 p^3>>
    mistakes:
      - answer: <<k + 2 p^3>>
        name: Swaps maximum and minimum
        feedback: Check the sign of the gradient on each side of your point.
      - answer: <<r p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Find both turning points, then test their nature.
    solution: |
      $<<3 r x^2 - 3 r p^2 = 0>>$ gives $x = \pm <<p>>$. The second derivative, $<<6 r x>>$, is positive at $x = <<r p>>$, so that is the minimum. There $y = <<k - 2 p^3>>$.

  - slug: decreasing-interval
    type: expression
    variables:
      p: { from: -5, to: -1 }
      q: { from: 1, to: 5 }
    stem: |
      For which values of $x$ is $f(x) = <<2 x^3 - 3 (p + q) x^2 + 6 p q x>>$ decreasing? Write an inequality, leaving out the turning points.
    answer: <<p>> < x < <<q>>
    form: inequality
    mistakes:
      - answer: x < <<p>> or x > <<q>>
        name: Chooses the wrong side of an inequality
        feedback: Your boundary is right. Test a value on each side of it.
    hints:
      - Find the turning points, then test the gradient between them.
    solution: |
      $f'(x) = <<6 (x - p)(x - q)>>$ is zero at $<<p>>$ and $<<q>>$. Between them, $f'(0) = <<6 p q>>$ is negative. So $f$ is decreasing for $<<p>> < x < <<q>>$.

  - slug: other-turning-point
    type: number
    variables:
      p: { from: -5, to: 5, except: [0] }
      n: { from: -4, to: 4, except: [0] }
      q: 2 n - p
    constraints: ['distinct(p, q, 3 p q)', 'q != 0']
    stem: |
      The graph of $y = <<x^3 - 3 n x^2>> + kx$ has a turning point at $x = <<p>>$. Find the $x$-coordinate of its other turning point.
    answer: <<q>>
    mistakes:
      - answer: <<3 p q>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Use the first turning point to find $k$.
    solution: |
      The derivative $<<3 x^2 - 6 n x>> + k$ is zero at $x = <<p>>$, so $k = <<3 p q>>$. It then factorises as $<<3 (x - p)(x - q)>>$. The other turning point is at $x = <<q>>$.
