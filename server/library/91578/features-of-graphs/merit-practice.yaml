title: 'Practice: concavity and inflection'
minutes: 15
ask: 5
questions:
  - slug: inflection-exponential
    type: number
    variables:
      b: { from: -7, to: 7, except: [0] }
      k: { from: 1, to: 4 }
    stem: |
      Find the exact $x$-coordinate of the point of inflection of $y = (<<x + b>>)e^{<<k x>>}$.
    answer: <<-b - 2/k>>
    mistakes:
      - answer: <<-b - 1/k>>
        name: Confuses the first and second derivatives
        feedback: The first derivative describes slope. The second describes how the curve bends.
    hints:
      - Use the product rule twice.
    solution: |
      $y' = (<<k x + (k b + 1)>>)e^{<<k x>>}$ and $y'' = (<<k^2 x + (k^2 b + 2 k)>>)e^{<<k x>>}$. The bracket changes sign at $x = <<-b - 2/k>>$.

  - slug: concave-down-interval
    type: expression
    variables:
      p: { from: -4, to: 0 }
      q: { from: 1, to: 5 }
      c: { from: 1, to: 9 }
    stem: |
      For which values of $x$ is $y = <<x^4 - 2 (p + q) x^3 + 6 p q x^2 + c x>>$ concave down? Write an inequality, leaving out the points of inflection.
    answer: <<p>> < x < <<q>>
    form: inequality
    mistakes:
      - answer: x < <<p>> or x > <<q>>
        name: Chooses the wrong side of an inequality
        feedback: Your boundary is right. Test a value on each side of it.
    hints:
      - "Solve $y'' < 0$."
    solution: |
      $y'' = <<12 x^2 - 12 (p + q) x + 12 p q>> = <<12 (x - p)(x - q)>>$. This is negative for $<<p>> < x < <<q>>$.

  - slug: maximum-of-two
    type: number
    variables:
      a: { from: 1, to: 5 }
      p: { from: 2, to: 7 }
    stem: |
      Find the $y$-coordinate of the local maximum of $y = <<a x>> + \frac{<<a p^2>>}{x}$.
    answer: <<-2 a p>>
    mistakes:
      - answer: <<2 a p>>
        name: Swaps maximum and minimum
        feedback: Check the sign of the gradient on each side of your point.
    hints:
      - Find both stationary points, and test each with the second derivative.
    solution: |
      $y' = <<a>> - \frac{<<a p^2>>}{x^2}$ is zero at $x = \pm <<p>>$. As $y'' = \frac{<<2 a p^2>>}{x^3}$ is negative at $x = <<-p>>$, that is the maximum. There $y = <<-2 a p>>$.
