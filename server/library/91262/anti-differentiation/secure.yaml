- slug: cubic-through-point
  grade: achieved
  type: expression
  variables:
    a: { from: 1, to: 5 }
    b: { from: 2, to: 9 }
    k: { from: 1, to: 9 }
  stem: |
    A curve has $f'(x) = <<3 a x^2 - b>>$ and passes through $(1, <<a - b + k>>)$. Find $f(x)$.
  answer: <<a x^3 - b x + k>>
  hints:
    - Anti-differentiate, then find $c$.
  solution: |
    $f(x) = <<a x^3 - b x>> + c$, and the point gives $c = <<k>>$.

- slug: intercept-from-maximum
  grade: merit
  type: number
  variables:
    a: { from: 1, to: 4 }
    p: { from: 2, to: 5 }
    q: { from: 1, to: 20 }
  stem: |
    A curve has $f'(x) = <<2 a p - 2 a x>>$ and a maximum value of $<<q>>$. Find $f(0)$.
  answer: <<q - a p^2>>
  hints:
    - Find where the maximum is.
  solution: |
    The maximum is at $(<<p>>, <<q>>)$. Putting it into $f(x) = <<2 a p x - a x^2>> + c$ gives $f(0) = c = <<q - a p^2>>$.
