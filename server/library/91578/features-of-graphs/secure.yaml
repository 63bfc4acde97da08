- slug: limit-of-pieces
  grade: achieved
  type: number
  variables:
    a: { from: 2, to: 6 }
    b: { from: 1, to: 9 }
    p: { from: 1, to: 5 }
    r: { from: -9, to: -1 }
  stem: |
    A function has $f(x) = <<a x + b>>$ for $x \ne <<p>>$, and $f(<<p>>) = <<r>>$. Find $\lim_{x \to <<p>>} f(x)$.
  answer: <<a p + b>>
  hints:
    - Look at values near the point.
  solution: |
    Near $x = <<p>>$ the function is $<<a x + b>>$, which heads for $<<a p + b>>$ from both sides.

- slug: inflection-with-log
  grade: merit
  type: number
  variables:
    a: { from: 1, to: 5 }
    p: { from: 2, to: 7 }
  stem: |
    Find the $x$-coordinate of the point of inflection of $y = <<a x^2>> + <<2 a p^2>>\ln x$.
  answer: <<p>>
  hints:
    - Differentiate twice.
  solution: |
    $y'' = <<2 a>> - \frac{<<2 a p^2>>}{x^2}$. For $x > 0$, it changes sign only at $x = <<p>>$.
