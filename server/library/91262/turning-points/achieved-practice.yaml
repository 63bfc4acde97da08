title: 'Practice: finding turning points'
minutes: 10
ask: 5
questions:
  - slug: parabola-vertex
    type: parts
    variables:
      a: { from: -3, to: 3, except: [0] }
      p: { from: -5, to: 5, except: [0] }
      k: { from: 1, to: 12 }
      b: -2 a p
    stem: |
      Use calculus to find the turning point of $y = <<a x^2 + b x + k>>$.
    parts:
      - stem: Find its $x$-coordinate.
        type: number
        answer: <<p>>
      - stem: Find its $y$-coordinate.
        type: number
        answer: <<k - a p^2>>
    hints:
      - Set the derivative equal to zero. Then use the function for the height.
    solution: |
      **(a)** $<<2 a x + b = 0>>$ gives $x = <<p>>$.

      **(b)** $y = <<a p^2>> <<signed(b p)>> + <<k>> = <<k - a p^2>>$.

  - slug: cubic-turns
    type: expression
    variables:
      p: { from: -5, to: 0 }
      q: { from: 1, to: 5 }
      k: { from: 1, to: 9 }
    stem: |
      Find the $x$-coordinates of both turning points of $y = <<2 x^3 - 3 (p + q) x^2 + 6 p q x + k>>$.
    answer: <<p>>, <<q>>
    form: set
    hints:
      - Set the derivative to zero, divide by $6$, and factorise.
    solution: |
      The derivative is $<<6 x^2 - 6 (p + q) x + 6 p q>> = <<6 (x - p)(x - q)>>$. It is zero at $x = <<p>>$ and $x = <<q>>$.

  - slug: greatest-height
    type: number
    variables:
      p: { from: 2, to: 5 }
      k: { from: 1, to: 4 }
    stem: |
      A water rocket is $h = <<k + 10 p t - 5 t^2>>$ metres above a school field, $t$ seconds after launch. Find its greatest height.
    answer: <<k + 5 p^2>>
    unit: m
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Find the time at which $\frac{dh}{dt} = 0$.
    solution: |
      $<<10 p - 10 t = 0>>$ gives $t = <<p>>$. Then $h = <<k>> + <<10 p^2>> - <<5 p^2>> = <<k + 5 p^2>>$ m.
