- slug: least-cost
  grade: achieved
  type: number
  variables:
    a: { from: 2, to: 5 }
    p: { from: 3, to: 12 }
    k: { from: 800, to: 1200, step: 50 }
  stem: |
    A bakery's daily cost is $C = <<a x^2 - 2 a p x + k>>$ dollars when it bakes $x$ batches. How many batches give the least cost?
  answer: <<p>>
  hints:
    - Set the derivative to zero.
  solution: |
    $<<2 a x - 2 a p = 0>>$ gives $x = <<p>>$.

- slug: greatest-product
  grade: excellence
  type: expression
  variables:
    n: { from: 2, to: 9 }
  stem: |
    Positive numbers $x$ and $y$ satisfy $<<x + n y>> = k$, where $k$ is a constant. Find the greatest value of $x^2 y$, in terms of $k$.
  answer: <<4 k^3/(27 n)>>
  hints:
    - Write $y$ in terms of $x$.
  solution: |
    The product is $\frac{kx^2 - x^3}{<<n>>}$. Its derivative is $\frac{x(2k - 3x)}{<<n>>}$, which changes from positive to negative at $x = \frac{2k}{3}$. There the product is $<<4 k^3/(27 n)>>$.
