- slug: normal-to-exponential
  grade: achieved
  type: number
  variables:
    a: { from: 2, to: 6 }
    k: { from: 2, to: 7 }
  stem: |
    Find the exact gradient of the normal to $y = <<a>>e^{<<k>>x}$ at $x = 0$.
  answer: <<-1/(a k)>>
  hints:
    - "Find the tangent's gradient first."
  solution: |
    The derivative $<<a k>>e^{<<k>>x}$ is $<<a k>>$ at $x = 0$, so the normal has gradient $<<-1/(a k)>>$.

- slug: tangent-to-hyperbola
  grade: merit
  type: expression
  variables:
    p: { from: 1, to: 4 }
    n: { from: 1, to: 6 }
  stem: |
    A curve has $x = 2t$ and $y = \frac{<<2 n p^2>>}{t}$. Find its tangent at $t = <<p>>$, in the form $y = mx + c$.
  answer: <<-n x + 4 n p>>
  hints:
    - Find the point and the gradient.
  solution: |
    The point is $(<<2 p>>, <<2 n p>>)$, and the gradient is $-\frac{<<n p^2>>}{t^2} = <<-n>>$. So $y = <<-n x + 4 n p>>$.
