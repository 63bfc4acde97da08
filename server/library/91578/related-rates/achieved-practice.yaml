title: 'Practice: linking two rates'
minutes: 10
ask: 5
questions:
  - slug: spreading-circle
    type: number
    variables:
      r: { from: 3, to: 12 }
      n: { from: 2, to: 8 }
      u: decimal(n/10)
    stem: |
      The radius of a circular ripple on Lake Taupō grows at <<u>> m/s. How fast is the area inside it growing when the radius is <<r>> m? Give your answer to one decimal place.
    answer: <<round(2 * 3.14159265 r u, 1)>>
    tolerance: 0.1
    unit: m²/s
    mistakes:
      - answer: <<round(2 * 3.14159265 r, 1)>>
        name: Leaves out a link in a chain of rates
        feedback: Write the chain rule for the rate you want, and check that you used every link.
    hints:
      - Multiply $\frac{dA}{dr}$ by $\frac{dr}{dt}$.
    solution: |
      $A = \pi r^2$, so $\frac{dA}{dt} = 2\pi r \times <<u>>$. At $r = <<r>>$, this is <<round(2 * 3.14159265 r u, 1)>> m²/s.

  - slug: growing-crystal
    type: number
    variables:
      s: { from: 2, to: 9 }
      n: { from: 1, to: 5 }
      u: decimal(n/10)
    stem: |
      A salt crystal is a cube whose edges grow at <<u>> mm per day. How fast is its volume growing when each edge is <<s>> mm? Do not round.
    answer: <<decimal(3 s^2 u)>>
    unit: mm³ per day
    mistakes:
      - answer: <<3 s^2>>
        name: Leaves out a link in a chain of rates
        feedback: Write the chain rule for the rate you want, and check that you used every link.
    hints:
      - With edge $x$, the volume is $x^3$.
    solution: |
      $\frac{dV}{dt} = 3x^2 \times \frac{dx}{dt} = <<3 s^2>> \times <<u>> = <<decimal(3 s^2 u)>>$ mm³ per day.

  - slug: point-on-curve
    type: number
    variables:
      a: { from: 2, to: 9 }
      p: { from: 2, to: 6 }
      u: { from: 2, to: 5 }
    stem: |
      A point moves along $y = <<a>>\ln x$ so that $\frac{dx}{dt} = <<u>>$. Find the exact value of $\frac{dy}{dt}$ when $x = <<p>>$.
    answer: <<a u/p>>
    mistakes:
      - answer: <<a/p>>
        name: Leaves out a link in a chain of rates
        feedback: Write the chain rule for the rate you want, and check that you used every link.
    hints:
      - Multiply $\frac{dy}{dx}$ by $\frac{dx}{dt}$.
    solution: |
      $\frac{dy}{dt} = \frac{<<a>>}{x} \times <<u>>$, which is $<<a u/p>>$ at $x = <<p>>$.
