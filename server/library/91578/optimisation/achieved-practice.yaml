title: 'Practice: optimising a given model'
minutes: 10
ask: 5
questions:
  - slug: cheapest-speed
    type: number
    variables:
      a: { from: 2, to: 6 }
      p: { from: 12, to: 30, step: 2 }
    stem: |
      A barge trip costs $C = <<a v>> + \frac{<<a p^2>>}{v}$ dollars at a speed of $v$ km/h. What speed gives the least cost?
    answer: <<p>>
    unit: km/h
    mistakes:
      - answer: <<2 a p>>
        name: Gives the best value instead of where it happens
        feedback: That is the best value of the model. The question asks for the input that gives it.
    hints:
      - Write the fraction with a negative power, and solve $\frac{dC}{dv} = 0$.
    solution: |
      $<<a>> - \frac{<<a p^2>>}{v^2} = 0$ gives $v^2 = <<p^2>>$. Speed is positive, so $v = <<p>>$ km/h.

  - slug: best-fertiliser
    type: number
    variables:
      a: { from: 2, to: 6 }
      p: { from: 3, to: 9 }
    stem: |
      An orchard gains $P = <<2 a p>>\sqrt{x} - <<a x>>$ dollars from using $x$ kg of fertiliser on a row of trees. How much fertiliser gives the greatest gain?
    answer: <<p^2>>
    unit: kg
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - The derivative of $\sqrt{x}$ is $\frac{1}{2\sqrt{x}}$.
    solution: |
      $\frac{<<a p>>}{\sqrt{x}} - <<a>> = 0$ gives $\sqrt{x} = <<p>>$. So $x = <<p^2>>$ kg.

  - slug: best-advertising
    type: number
    variables:
      a: { from: 10, to: 40, step: 10 }
      p: { from: 4, to: 12 }
    stem: |
      A café's extra profit from running $x$ radio advertisements is modelled by $P = <<a p>>\ln(x + 1) - <<a x>>$ dollars. How many advertisements give the greatest extra profit?
    answer: <<p - 1>>
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Solve $\frac{dP}{dx} = 0$.
    solution: |
      $\frac{<<a p>>}{x + 1} = <<a>>$ gives $x + 1 = <<p>>$. So $x = <<p - 1>>$.
