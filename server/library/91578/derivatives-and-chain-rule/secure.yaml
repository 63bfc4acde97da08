- slug: root-of-quadratic
  grade: achieved
  type: expression
  variables:
    a: { from: 2, to: 7 }
    b: { from: 1, to: 9 }
  stem: |
    Differentiate $y = \sqrt{<<a x^2 + b>>}$.
  answer: <<a>>x/sqrt(<<a x^2 + b>>)
  hints:
    - Use the chain rule.
  solution: |
    $\frac{1}{2}(<<a x^2 + b>>)^{-1/2} \times <<2 a x>> = \frac{<<a x>>}{\sqrt{<<a x^2 + b>>}}$.

- slug: log-gradient
  grade: merit
  type: expression
  variables:
    p: { from: 1, to: 4 }
    q: { from: 5, to: 9 }
  stem: |
    Find both values of $x$ at which $y = \ln(x^2 + <<p q>>)$ has gradient $<<2/(p + q)>>$.
  answer: <<p>>, <<q>>
  form: set
  hints:
    - Set the derivative equal to the gradient.
  solution: |
    $\frac{2x}{x^2 + <<p q>>} = <<2/(p + q)>>$ gives $<<x^2 - (p + q) x + p q = 0>>$, so $x = <<p>>$ or $x = <<q>>$.
