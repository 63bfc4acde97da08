- slug: gradient-of-cubic
  grade: achieved
  type: number
  variables:
    a: { from: 2, to: 5 }
    b: { from: 2, to: 7 }
    p: { from: 2, to: 4 }
  stem: |
    Find the gradient of $y = <<a x^3 - b x^2>>$ at $x = <<p>>$.
  answer: <<3 a p^2 - 2 b p>>
  hints:
    - Differentiate, then substitute.
  solution: |
    The derivative is $<<3 a x^2 - 2 b x>>$, which is $<<3 a p^2 - 2 b p>>$ at $x = <<p>>$.

- slug: tangent-triangle
  grade: excellence
  type: expression
  variables:
    a: { from: 1, to: 12 }
  stem: |
    The tangent to $y = <<a x^2>>$ at $x = p$, where $p > 0$, forms a triangle with the two axes. Find its area in terms of $p$.
  answer: <<a p^3/4>>
  hints:
    - Find both intercepts of the tangent.
  solution: |
    The tangent is $y = <<2 a p x - a p^2>>$. It meets the axes at $x = \frac{p}{2}$ and $y = <<-a p^2>>$. Half the base times the height is $<<a p^3/4>>$.
