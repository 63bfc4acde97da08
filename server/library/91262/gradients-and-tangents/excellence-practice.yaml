title: 'Practice: unknown points of contact'
minutes: 20
ask: 5
questions:
  - slug: tangent-from-outside
    type: number
    variables:
      a: { from: 1, to: 4 }
      p: { from: 1, to: 5 }
      k: { from: 1, to: 9 }
      q: k - a p^2
    stem: |
      A line with a positive gradient passes through $(0, <<q>>)$ and is a tangent to $y = <<a x^2 + k>>$. Find its gradient.
    answer: <<2 a p>>
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - "Let it touch at $x = u$. Write the tangent's intercept in terms of $u$."
    solution: |
      At $x = u$ the gradient is $<<2 a u>>$, and the tangent is $y = <<2 a u x - a u^2 + k>>$. So $<<k - a u^2 = q>>$. For a positive gradient $u = <<p>>$, which gives $<<2 a p>>$.

  - slug: general-intercept
    type: expression
    variables:
      a: { from: 1, to: 6 }
      n: { from: 2, to: 6 }
    stem: |
      The tangent to $y = <<a x^n>>$ at $x = p$, where $p > 0$, meets the $x$-axis. Find the $x$-coordinate of that point in terms of $p$.
    answer: <<(n - 1) p/n>>
    mistakes:
      - answer: <<(n + 1) p/n>>
        name: Loses a sign when rearranging
        feedback: Check the signs in each line, then substitute your answer back.
    hints:
      - Write the tangent using $p$, then put $y = 0$.
    solution: |
      The tangent is $y - <<a p^n>> = <<n a p^(n - 1)>>(x - p)$. With $y = 0$, dividing gives $x - p = <<-p/n>>$. So $x = <<(n - 1) p/n>>$.

  - slug: make-it-touch
    type: number
    variables:
      a: { from: 1, to: 3 }
      b: { from: -5, to: 5, except: [0] }
      p: { from: -4, to: 4, except: [0] }
      c: { from: 1, to: 9 }
      g: 2 a p + b
    constraints: ['g != 0', 'p != c + a p^2']
    stem: |
      The line $y = <<g x + c>>$ is a tangent to $y = <<a x^2 + b x>> + k$. Find $k$.
    answer: <<c + a p^2>>
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Equal gradients tell you where they touch. Then use equal heights.
    solution: |
      The gradients match when $<<2 a x + b = g>>$, so $x = <<p>>$. The heights match when $<<a p^2 + b p + k = g p + c>>$, so $k = <<c + a p^2>>$.
