title: 'Practice: finding and using rules'
minutes: 15
ask: 5
questions:
  - slug: quadratic-rule
    type: expression
    variables:
      a:
        from: 1
        to: 4
      b:
        from: 1
        to: 5
      c:
        from: 1
        to: 9
    stem: |
      Terms 1 to 4 of a quadratic pattern are <<a + b + c>>, <<4 a + 2 b + c>>, <<9 a + 3 b + c>> and <<16 a + 4 b + c>>. Write an expression for term $n$.
    answer: <<a n^2 + b n + c>>
    mistakes:
      - answer: <<2 a n^2 + b n + c>>
        name: Does not halve the second difference
        feedback: Test your rule on the first term, then check the coefficient of the square.
    hints:
      - Halve the second difference.
      - Subtract the squared part from each term.
    solution: |
      The second difference is <<2 a>>, so start with $<<a n^2>>$. Subtracting it leaves <<b + c>>, <<2 b + c>>, <<3 b + c>>, which is $<<b n + c>>$. The rule is $<<a n^2 + b n + c>>$.
  - slug: garden
    type: number
    variables:
      w:
        from: 3
        to: 12
      d:
        from: 2
        to: 7
      result: 4 w + 2 d
    constraints:
      - w != result
    stem: |
      A rectangular māra kai is <<d>> m longer than it is wide. Its area is <<w (w + d)>> m². Find its perimeter.
    unit: m
    answer: <<result>>
    mistakes:
      - answer: <<w>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Call the width $x$, and write an equation for the area.
    solution: |
      $<<x^2 + d x - w (w + d) = 0>>$, so $<<(x - w)(x + w + d)>> = 0$. The width is positive, so the sides are <<w>> m and <<w + d>> m. The perimeter is <<result>> m.
  - slug: arch
    type: number
    variables:
      w:
        from: 8
        to: 16
        step: 2
      h:
        from: 3
        to: 7
      d:
        from: 1
        to: 3
      result: 4 h d (w - d)/w^2
    constraints:
      - abs(2 h d/w - result) > 0.04 result
    stem: |
      A tunnel's opening is a parabola, <<w>> m wide at the ground and <<h>> m high in the middle. Find its height above a point on the ground <<d>> m in from one edge. Give your answer to two decimal places.
    unit: m
    answer: <<round(result, 5)>>
    tolerance: 1%
    mistakes:
      - answer: <<round(2 h d/w, 5)>>
        name: Treats a non-linear pattern as linear
        feedback: The side of the tunnel is curved, so its height does not rise at a steady rate.
    hints:
      - Use $y = kx(<<w>> - x)$, and find $k$ from the top.
    solution: |
      The top is $(<<w/2>>, <<h>>)$, so $k = <<4 h/w^2>>$. The height is $<<4 h/w^2>> \times <<d>> \times <<w - d>> \approx <<round(result, 2)>>$ m.
