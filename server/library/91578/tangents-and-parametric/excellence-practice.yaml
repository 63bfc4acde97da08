title: 'Practice: general points and second derivatives'
minutes: 20
ask: 5
questions:
  - slug: parametric-second
    type: expression
    variables:
      a: { from: 1, to: 4 }
      b: { from: 1, to: 5 }
      n: { oneOf: [3, 5, 6] }
      c: { from: 1, to: 9 }
    stem: |
      A curve has $x = <<a t^2 + c>>$ and $y = <<b t^n>>$, for $t > 0$. Find $\frac{d^2y}{dx^2}$ in terms of $t$.
    answer: <<b n (n - 2) t^(n - 4)/(4 a^2)>>
    mistakes:
      - answer: <<b n (n - 2) t^(n - 3)/(2 a)>>
        name: Does not divide by dx/dt for a second derivative
        feedback: You have differentiated with respect to $t$. One more step makes it with respect to $x$.
    hints:
      - Simplify the gradient. Differentiate it, then divide by $\frac{dx}{dt}$.
    solution: |
      The gradient is $<<b n t^(n - 2)/(2 a)>>$. Its derivative with respect to $t$ is $<<b n (n - 2) t^(n - 3)/(2 a)>>$. Dividing by $<<2 a t>>$ gives $<<b n (n - 2) t^(n - 4)/(4 a^2)>>$.

  - slug: tangent-through-origin
    type: expression
    variables:
      a: { from: 2, to: 6 }
      k: { from: 2, to: 7 }
    stem: |
      A line through the origin is a tangent to $y = <<a>>e^{<<k>>x}$. Find its exact gradient.
    answer: <<a k>>e
    form: exact
    mistakes:
      - answer: <<1/k>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Let it touch at $x = p$. Its gradient is also its height there divided by $p$.
    solution: |
      At $x = p$, the height equals the gradient times $p$: $<<a>>e^{<<k>>p} = <<a k>>pe^{<<k>>p}$. A power of $e$ is never zero, so $p = <<1/k>>$. The gradient there is $<<a k>>e$.

  - slug: general-normal
    type: expression
    variables:
      a: { from: 2, to: 9 }
    stem: |
      A curve has $x = <<a t^2>>$ and $y = <<2 a t>>$. Its normal at $t = p$, where $p > 0$, meets the $x$-axis. Find the $x$-coordinate of that point in terms of $p$.
    answer: <<a p^2 + 2 a>>
    mistakes:
      - answer: <<-a p^2>>
        name: Confuses the tangent and the normal
        feedback: A normal is at right angles to the tangent. Which of the two do you need?
    hints:
      - "Write the normal's equation using $p$, then put $y = 0$."
    solution: |
      The tangent has gradient $\frac{1}{p}$, so the normal is $y - <<2 a p>> = -p(x - <<a p^2>>)$. Putting $y = 0$ and dividing by $-p$ gives $x = <<a p^2 + 2 a>>$.
