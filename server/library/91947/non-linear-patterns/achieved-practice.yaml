title: 'Practice: parabolas and growth'
minutes: 10
ask: 5
questions:
  - slug: roots
    type: expression
    variables:
      p:
        from: 1
        to: 9
      q:
        from: 1
        to: 9
    constraints:
      - p != q
    stem: |
      Solve $<<x^2 + (q - p) x - p q = 0>>$. Give both solutions.
    answer: <<p>>, <<-q>>
    form: set
    mistakes:
      - answer: <<-p>>, <<q>>
        name: Swaps the signs in the brackets
        feedback: Expand your brackets, and check the sign of the middle term.
    hints:
      - Factorise, then make each bracket zero.
    solution: |
      $<<(x - p)(x + q)>> = 0$, so $x = <<p>>$ or $x = <<-q>>$.
  - slug: next-term
    type: number
    variables:
      a:
        from: 1
        to: 4
      b:
        from: 0
        to: 5
      c:
        from: 1
        to: 9
      result: 25 a + 5 b + c
    constraints:
      - 23 a + 5 b + c != result
    stem: |
      A quadratic pattern starts <<a + b + c>>, <<4 a + 2 b + c>>, <<9 a + 3 b + c>>, <<16 a + 4 b + c>>. Find the next term.
    answer: <<result>>
    mistakes:
      - answer: <<23 a + 5 b + c>>
        name: Treats a non-linear pattern as linear
        feedback: The steps are not all the same size. Look at how they change.
    hints:
      - Write down the differences, and continue them.
    solution: |
      The differences are <<3 a + b>>, <<5 a + b>> and <<7 a + b>>. The next is <<9 a + b>>, so the next term is <<result>>.
  - slug: doubling
    type: number
    variables:
      a:
        from: 3
        to: 12
      t:
        from: 3
        to: 7
      result: a 2^t
    constraints:
      - 2 a t != result
    stem: |
      Weed covers <<a>> m² of a lake. The area doubles every week. What area is covered after <<t>> weeks?
    unit: m²
    answer: <<result>>
    mistakes:
      - answer: <<2 a t>>
        name: Treats a non-linear pattern as linear
        feedback: The steps are not all the same size. Look at how they change.
    hints:
      - Multiply by 2 once for each week.
    solution: |
      $<<a>> \times 2^{<<t>>} = <<result>>$ m².
  - slug: kinds
    type: matching
    variables:
      a:
        from: 2
        to: 6
      d:
        from: 3
        to: 7
      r:
        from: 2
        to: 3
    stem: |
      Match each pattern with its kind.
    pairs:
      - - <<a>>, <<a + d>>, <<a + 2 d>>, <<a + 3 d>>
        - Linear
      - - <<d + 1>>, <<d + 4>>, <<d + 9>>, <<d + 16>>
        - Quadratic
      - - <<a>>, <<a r>>, <<a r^2>>, <<a r^3>>
        - Exponential
    hints:
      - Look at the differences, then the second differences, then the multipliers.
    solution: |
      The linear pattern adds <<d>> each time. The quadratic one has differences 3, 5 and 7, so its second difference is 2. The exponential one multiplies by <<r>>.
