title: 'Practice: equations of tangents and normals'
minutes: 15
ask: 5
questions:
  - slug: normal-to-root
    type: expression
    variables:
      p: { from: 1, to: 5 }
      a: { oneOf: [1, 2, 4] }
      g: -2 p/a
    constraints: ['g != -1']
    stem: |
      Find the normal to $y = <<a sqrt(x)>>$ at $x = <<p^2>>$. Give it in the form $y = mx + c$, with exact values.
    answer: <<g x + (a p - g p^2)>>
    mistakes:
      - answer: <<-x/g + (a p + p^2/g)>>
        name: Confuses the tangent and the normal
        feedback: A normal is at right angles to the tangent. Which of the two do you need?
      - answer: <<g x + a p>>
        name: "Uses the point's height as the intercept"
        feedback: Test your line. Does it pass through the point on the curve?
    hints:
      - "Find the point, the tangent's gradient, and then the normal's."
    solution: |
      The point is $(<<p^2>>, <<a p>>)$. The derivative is $\frac{<<a>>}{2\sqrt{x}}$, which is $<<-1/g>>$ there, so the normal has gradient $<<g>>$. Then $y - <<a p>> = <<g (x - p^2)>>$, or $y = <<g x + (a p - g p^2)>>$.

  - slug: parametric-tangent
    type: expression
    variables:
      p: { oneOf: [-4, -2, 2, 4] }
      b: { from: 1, to: 6 }
      c: { from: -5, to: 5, except: [0] }
      g: 3 p/2
    stem: |
      A curve has $x = <<t^2 + b>>$ and $y = <<t^3 + c>>$. Find its tangent at $t = <<p>>$, in the form $y = mx + c$.
    answer: <<g x + (p^3 + c - g (p^2 + b))>>
    mistakes:
      - answer: <<g x + (p^3 + c)>>
        name: "Uses the point's height as the intercept"
        feedback: Test your line. Does it pass through the point on the curve?
    hints:
      - Use $t$ to find both coordinates and the gradient.
    solution: |
      The point is $(<<p^2 + b>>, <<p^3 + c>>)$, and $\frac{dy}{dx} = \frac{3t^2}{2t} = <<g>>$. So $<<y - (p^3 + c)>> = <<g (x - (p^2 + b))>>$, or $y = <<g x + (p^3 + c - g (p^2 + b))>>$.

  - slug: horizontal-tangent
    type: parts
    variables:
      p: { from: 1, to: 5 }
      a: { from: 2, to: 5 }
      b: { from: 1, to: 9 }
    stem: |
      A curve has $x = <<a t^3 + b>>$ and $y = <<t^2 - 2 p t>>$. Its tangent is horizontal at one point.
    parts:
      - stem: Find the $x$-coordinate of that point.
        type: number
        answer: <<a p^3 + b>>
      - stem: Find its $y$-coordinate.
        type: number
        answer: <<-p^2>>
    hints:
      - Find the value of $t$ that makes $\frac{dy}{dt}$ zero.
    solution: |
      $<<2 t - 2 p = 0>>$ gives $t = <<p>>$, where $\frac{dx}{dt}$ is not zero. Substituting gives the point $(<<a p^3 + b>>, <<-p^2>>)$.
