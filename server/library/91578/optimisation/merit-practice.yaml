title: 'Practice: forming the model'
minutes: 15
ask: 5
questions:
  - slug: open-bin
    type: number
    variables:
      p: { from: 2, to: 9 }
      V: 4000 p^3/8
    stem: |
      An open-topped box has a square base and a volume of <<V>> cm³. Find the least possible total area of its base and four sides.
    answer: <<300 p^2>>
    unit: cm²
    mistakes:
      - answer: <<10 p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Let the base have side $x$. Use the volume to replace the height.
    solution: |
      The height is $\frac{<<V>>}{x^2}$, so $A = x^2 + \frac{<<4 V>>}{x}$. Then $A' = 2x - \frac{<<4 V>>}{x^2}$ is zero at $x = <<10 p>>$. As $A''$ is positive, the least area is $<<100 p^2>> + <<200 p^2>> = <<300 p^2>>$ cm².

  - slug: rectangle-under-exponential
    type: number
    variables:
      a: { from: 3, to: 12 }
      k: { from: 2, to: 5 }
    stem: |
      A rectangle has two sides along the positive axes. Its corner opposite the origin is on $y = <<a>>e^{-x/<<k>>}$. Find its greatest possible area. Give your answer to two decimal places.
    answer: <<round(a k/2.718281828, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(k, 2)>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Its area is $x$ times $y$. Use the product rule.
    solution: |
      $A = <<a>>xe^{-x/<<k>>}$, so $A' = <<a>>e^{-x/<<k>>}\left(1 - \frac{x}{<<k>>}\right)$. This changes from positive to negative at $x = <<k>>$. The area is then $<<a k>>e^{-1} = <<round(a k/2.718281828, 2)>>$.

  - slug: can-radius
    type: number
    variables:
      V: { from: 300, to: 950, step: 50 }
    stem: |
      A cylindrical tin has a base but no lid, and must hold <<V>> cm³. What radius gives the least area of metal? Give your answer to two decimal places.
    answer: <<round((V/3.14159265)^(1/3), 2)>>
    tolerance: 0.01
    unit: cm
    hints:
      - The area is $\pi r^2 + 2\pi rh$, and the volume is $\pi r^2 h$.
    solution: |
      Replacing $h$ gives $A = \pi r^2 + \frac{<<2 V>>}{r}$. Then $A' = 2\pi r - \frac{<<2 V>>}{r^2}$ is zero when $r^3 = \frac{<<V>>}{\pi}$. As $A''$ is positive, the best radius is <<round((V/3.14159265)^(1/3), 2)>> cm.
