title: 'Practice: fractions and formulae'
minutes: 15
ask: 5
questions:
  - slug: cancel
    type: expression
    variables:
      p:
        from: 2
        to: 9
      q:
        from: 1
        to: 9
    constraints:
      - p != q
    stem: |
      Simplify $\dfrac{<<x^2 + (p + q) x + p q>>}{<<x^2 - p^2>>}$.
    answer: <<(x + q)/(x - p)>>
    form: simplified
    mistakes:
      - answer: <<(x + q)/(x + p)>>
        name: Factorises a difference of squares as a square
        feedback: The two brackets of a difference of squares have different signs.
    hints:
      - Factorise the top and the bottom.
    solution: |
      The top is $<<(x + p)(x + q)>>$ and the bottom is $<<(x + p)(x - p)>>$. Cancel the common factor to leave $<<(x + q)/(x - p)>>$.
  - slug: add-fractions
    type: expression
    variables:
      a:
        oneOf:
          - 2
          - 3
          - 5
      b:
        oneOf:
          - 3
          - 4
          - 7
      p:
        from: 1
        to: 9
    constraints:
      - gcd(a, b) = 1
    stem: |
      Write $\dfrac{x + <<p>>}{<<a>>} + \dfrac{x}{<<b>>}$ as one simplified fraction.
    answer: (<<(a + b) x + b p>>)/<<a b>>
    form: simplified
    mistakes:
      - answer: (<<2 x + p>>)/<<a + b>>
        name: Adds the denominators
        feedback: Rewrite both fractions over a common denominator first.
    hints:
      - Use the denominator $<<a b>>$.
    solution: |
      $\dfrac{<<b>>(x + <<p>>) + <<a x>>}{<<a b>>} = \dfrac{<<(a + b) x + b p>>}{<<a b>>}$
  - slug: subject
    type: expression
    variables:
      a:
        from: 2
        to: 9
      b:
        from: 1
        to: 12
    stem: |
      Make $x$ the subject of $y = <<a x^2 - b>>$, where $x$ is positive.
    answer: sqrt((y + <<b>>)/<<a>>)
    positive: true
    mistakes:
      - answer: sqrt(y + <<b>>)/<<a>>
        name: Undoes operations in the wrong order
        feedback: Get the square by itself before you take a root.
    hints:
      - Get $x^2$ by itself first.
    solution: |
      Add $<<b>>$, divide by $<<a>>$, then take the square root: $x = \sqrt{\dfrac{y + <<b>>}{<<a>>}}$.
