title: 'Practice: building a function from clues'
minutes: 20
ask: 5
questions:
  - slug: gap-between-turns
    type: expression
    variables:
      a: { from: 1, to: 4 }
      n: { from: 1, to: 4 }
    stem: |
      A curve has $f'(x) = <<3 a x^2 - 3 a n^2 k^2>>$, where $k > 0$. How far above its local minimum is its local maximum? Give the difference in height, in terms of $k$.
    answer: <<4 a n^3 k^3>>
    mistakes:
      - answer: <<2 n k>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Find both turning points. The constant cancels when you subtract their heights.
    solution: |
      The curve turns at $x = \pm <<n k>>$, and $f(x) = <<a x^3 - 3 a n^2 k^2 x>> + c$. The heights are $<<c + 2 a n^3 k^3>>$ and $<<c - 2 a n^3 k^3>>$. They differ by $<<4 a n^3 k^3>>$.

  - slug: cubic-from-turns
    type: expression
    variables:
      a: { from: 1, to: 3 }
      p: { from: 1, to: 3 }
      q: { from: 1, to: 12 }
    stem: |
      A cubic $f$ has a local maximum at $(0, <<q>>)$ and a local minimum at $(<<2 p>>, <<q - 4 a p^3>>)$. Find $f(x)$.
    answer: <<a x^3 - 3 a p x^2 + q>>
    mistakes:
      - answer: <<a x^3 - 3 a p x^2>>
        name: Leaves out the constant of integration
        feedback: Use the given point or starting value to find the constant.
    hints:
      - "Start from $f'(x) = kx(x - <<2 p>>)$."
    solution: |
      $f'(x) = <<k x^2 - 2 p k x>>$, so $f(x) = <<k x^3/3 - p k x^2>> + c$. The maximum gives $c = <<q>>$. The minimum gives $<<q - 4 p^3 k/3 = q - 4 a p^3>>$, so $k = <<3 a>>$. Then $f(x) = <<a x^3 - 3 a p x^2 + q>>$.

  - slug: from-a-tangent
    type: expression
    variables:
      a: { from: 1, to: 3 }
      b: { from: -6, to: 6, except: [0] }
      p: { from: -3, to: 3, except: [0] }
      k: { from: -8, to: 8, except: [0] }
      g: 2 a p + b
      d: k - a p^2
    constraints: ['g != 0']
    stem: |
      A curve has $f'(x) = <<2 a x + b>>$. The line $y = <<g x + d>>$ is a tangent to it. Find $f(x)$.
    answer: <<a x^2 + b x + k>>
    mistakes:
      - answer: <<a x^2 + b x>>
        name: Leaves out the constant of integration
        feedback: Use the given point or starting value to find the constant.
    hints:
      - "Find where the curve has the line's gradient. The line gives the height there."
    solution: |
      $<<2 a x + b = g>>$ gives $x = <<p>>$, where the line has height $<<g p + d>>$. Putting this point into $<<a x^2 + b x>> + c$ gives $c = <<k>>$. So $f(x) = <<a x^2 + b x + k>>$.
