title: 'Practice: three kinds of gradient'
minutes: 10
ask: 5
questions:
  - slug: normal-gradient
    type: number
    variables:
      a: { from: 2, to: 9 }
      p: { from: 2, to: 7 }
    constraints: ['a != p']
    stem: |
      Find the exact gradient of the normal to $y = <<a>>\ln x$ at $x = <<p>>$.
    answer: <<-p/a>>
    mistakes:
      - answer: <<a/p>>
        name: Confuses the tangent and the normal
        feedback: A normal is at right angles to the tangent. Which of the two do you need?
      - answer: <<p/a>>
        name: Leaves the minus sign out of a perpendicular gradient
        feedback: Perpendicular gradients multiply to $-1$.
    hints:
      - "Find the tangent's gradient first."
    solution: |
      $\frac{dy}{dx} = \frac{<<a>>}{x}$, so the tangent has gradient $<<a/p>>$. The normal has gradient $<<-p/a>>$.

  - slug: parametric-gradient
    type: number
    variables:
      a: { from: 1, to: 4 }
      b: { from: 1, to: 9 }
      p: { from: 1, to: 4 }
      g: (3 p^2 + b)/(2 a p)
    constraints: ['g != 1']
    stem: |
      A curve has $x = <<a t^2>>$ and $y = <<t^3 + b t>>$. Find its exact gradient at $t = <<p>>$.
    answer: <<g>>
    mistakes:
      - answer: <<1/g>>
        name: Turns a derivative upside down
        feedback: Write the chain of derivatives out, and check which one you divide by.
      - answer: <<3 p^2 + b>>
        name: Leaves out dx/dt in a parametric gradient
        feedback: That is how fast $y$ changes with $t$. The gradient compares it with how fast $x$ changes.
    hints:
      - Divide $\frac{dy}{dt}$ by $\frac{dx}{dt}$.
    solution: |
      $\frac{dy}{dx} = \frac{<<3 t^2 + b>>}{<<2 a t>>}$. At $t = <<p>>$, this is $<<g>>$.

  - slug: ellipse-gradient
    type: expression
    variables:
      a: { from: 2, to: 7 }
      b: { from: 2, to: 7 }
    constraints: ['a != b']
    stem: |
      An oval track has $x = <<a>>\cos t$ and $y = <<b>>\sin t$. Find $\frac{dy}{dx}$ in terms of $t$.
    answer: '-<<b>>cos(t)/(<<a>>sin(t))'
    mistakes:
      - answer: <<b>>cos(t)/(<<a>>sin(t))
        name: Gets the sign of a trigonometric derivative wrong
        feedback: Check which trigonometric derivatives have a minus sign.
      - answer: '-<<a>>sin(t)/(<<b>>cos(t))'
        name: Turns a derivative upside down
        feedback: Write the chain of derivatives out, and check which one you divide by.
    hints:
      - Differentiate each equation with respect to $t$, then divide.
    solution: |
      $\frac{dy}{dt} = <<b>>\cos t$ and $\frac{dx}{dt} = -<<a>>\sin t$. So $\frac{dy}{dx} = -\frac{<<b>>\cos t}{<<a>>\sin t}$.
