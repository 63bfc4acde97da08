title: 'Practice: equations of tangents'
minutes: 15
ask: 5
questions:
  - slug: tangent-equation
    type: expression
    variables:
      a: { from: 1, to: 3 }
      b: { from: -6, to: 6, except: [0] }
      k: { from: 1, to: 9 }
      p: { from: -3, to: 3, except: [0] }
      g: 2 a p + b
      H: a p^2 + b p + k
    constraints: ['g != 0', 'H != 0']
    stem: |
      Find the tangent to $y = <<a x^2 + b x + k>>$ at $x = <<p>>$. Give it in the form $y = mx + c$.
    answer: <<g x + (H - g p)>>
    mistakes:
      - answer: <<g x + H>>
        name: "Uses the point's height as the intercept"
        feedback: Test your line. Does it pass through the point on the curve?
    hints:
      - Find the point from the function, and the gradient from the derivative.
    solution: |
      The point is $(<<p>>, <<H>>)$. The derivative is $<<2 a x + b>>$, so $m = <<g>>$. Then $<<y - H>> = <<g (x - p)>>$, which gives $y = <<g x + (H - g p)>>$.

  - slug: parallel-tangents
    type: expression
    variables:
      p: { from: 1, to: 5 }
      b: { from: -8, to: 8, except: [0] }
      k: { from: 1, to: 9 }
      g: 3 p^2 + b
    constraints: ['g != 0']
    stem: |
      Find both values of $x$ at which the tangent to $y = <<x^3 + b x>>$ is parallel to $y = <<g x + k>>$.
    answer: <<p>>, <<-p>>
    form: set
    hints:
      - Parallel lines have the same gradient.
    solution: |
      The line has gradient $<<g>>$, so $<<3 x^2 + b = g>>$. Then $x^2 = <<p^2>>$, and $x = \pm <<p>>$.

  - slug: tangent-meets-axis
    type: number
    variables:
      p: { from: 1, to: 4 }
      n: { from: 2, to: 6 }
      k: 2 p n - p^2
    constraints: ['k > p^2']
    stem: |
      The tangent to $y = <<k - x^2>>$ at $x = <<p>>$ meets the $x$-axis. Find the $x$-coordinate of the point where it does.
    answer: <<n>>
    mistakes:
      - answer: <<2 p n>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - "Find the tangent's equation, then put $y = 0$."
    solution: |
      The point is $(<<p>>, <<k - p^2>>)$. The derivative is $-2x$, so $m = <<-2 p>>$. The tangent is $y = <<-2 p x + 2 p n>>$, which is zero at $x = <<n>>$.
