- slug: quartic
  grade: achieved
  type: expression
  variables:
    a: { from: 2, to: 8 }
    b: { from: 2, to: 9 }
    c: { from: 2, to: 9 }
    k: { from: 1, to: 9 }
  stem: |
    Differentiate $y = <<a x^4 - b x^2 + c x - k>>$.
  answer: <<4 a x^3 - 2 b x + c>>
  hints:
    - Use the power rule on each term.
  solution: |
    By the power rule, $\frac{dy}{dx} = <<4 a x^3 - 2 b x + c>>$.

- slug: squared-bracket
  grade: merit
  type: expression
  variables:
    a: { from: 2, to: 5 }
    b: { from: 1, to: 7 }
  stem: |
    Differentiate $y = x(<<a x - b>>)^2$.
  answer: <<3 a^2 x^2 - 4 a b x + b^2>>
  hints:
    - Expand first.
  solution: |
    $y = <<a^2 x^3 - 2 a b x^2 + b^2 x>>$, so $\frac{dy}{dx} = <<3 a^2 x^2 - 4 a b x + b^2>>$.
