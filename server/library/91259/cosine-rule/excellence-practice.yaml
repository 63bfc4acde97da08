title: 'Practice: the cosine rule with unknowns'
minutes: 15
ask: 5
questions:
  - slug: perimeter
    type: number
    variables:
      P:
        from: 20
        to: 40
      b:
        from: 5
        to: 9
      result: P - b - ((P - b)^2 - b^2)/(2 P - 3 b)
    constraints:
      - abs(P - b - result - result) > 0.3
    stem: |
      A loop of rope <<P>> m long is pegged into a triangle. One side is <<b>> m, and the angle at one end of that side is 60°. Find the side opposite the 60° angle. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(P - b - result, 4)>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - If the other side at the angle is $x$, the opposite side is $<<P - b>> - x$.
    solution: |
      $(<<P - b>> - x)^2 = x^2 + <<b^2>> - <<b>>x$. The squares cancel, leaving $<<2 P - 3 b>>x = <<(P - b)^2 - b^2>>$. So $x \approx <<round(P - b - result, 2)>>$, and the opposite side is <<round(result, 1)>> m.
  - slug: drift-apart
    type: expression
    variables:
      a:
        from: 2
        to: 7
      b:
        from: 3
        to: 9
    constraints:
      - a != b
    stem: |
      Two waka leave a beach together, on straight courses 120° apart, at <<a>> km/h and <<b>> km/h. Write an exact expression for their distance apart, in km, after $t$ hours.
    answer: sqrt(<<a^2 + b^2 + a b>>) t
    form: exact
    positive: true
    mistakes:
      - answer: sqrt(<<a^2 + b^2 - a b>>) t
        name: Makes a sign error in the cosine rule
        feedback: Check which term is subtracted, and keep any negative sign.
    hints:
      - The sides are $<<a t>>$ and $<<b t>>$, and $\cos 120^\circ = -\frac{1}{2}$.
    solution: |
      $d^2 = <<a^2>>t^2 + <<b^2>>t^2 + <<a b>>t^2$, so $d = t\sqrt{<<a^2 + b^2 + a b>>}$. They separate at a steady speed.
  - slug: evenly-spaced
    type: expression
    variables:
      d:
        from: 1
        to: 9
    stem: |
      A triangle has sides $x - <<d>>$, $x$ and $x + <<d>>$. Write the cosine of its largest angle as one simplified fraction in $x$.
    answer: (x - <<4 d>>)/(2x - <<2 d>>)
    form: simplified
    mistakes:
      - answer: (x + <<4 d>>)/(2x + <<2 d>>)
        name: Pairs a side with the wrong angle
        feedback: Match each side with the angle opposite it.
    hints:
      - The largest angle faces the longest side.
      - Expand the top, then cancel a factor of $x$.
    solution: |
      The top is $x^2 + (x - <<d>>)^2 - (x + <<d>>)^2 = x(x - <<4 d>>)$. The bottom is $2x(x - <<d>>)$. So the cosine is $\dfrac{x - <<4 d>>}{2x - <<2 d>>}$.
