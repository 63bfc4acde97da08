title: 'Practice: finding the best value'
minutes: 20
ask: 5
questions:
  - slug: divided-pens
    type: expression
    variables:
      n: { from: 2, to: 7 }
    stem: |
      A Southland farmer uses $L$ metres of fence to enclose a rectangle and divide it into <<n>> pens in a row. Every dividing fence is parallel to the two ends. Find the greatest total area, in terms of $L$.
    answer: <<L^2/(8 (n + 1))>>
    mistakes:
      - answer: <<L/(2 (n + 1))>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - There are <<n + 1>> fences of length $x$. The rest of the fence makes two equal sides.
    solution: |
      Let each end be $x$. Each of the other sides is $\frac{<<L - (n + 1) x>>}{2}$, so $A = \frac{<<L x - (n + 1) x^2>>}{2}$. The derivative is zero when $<<L - 2 (n + 1) x = 0>>$, so $x = <<L/(2 (n + 1))>>$. The second derivative is negative, so this is a maximum.

      The other side is $\frac{L}{4}$, so the area is $<<L^2/(8 (n + 1))>>$.

  - slug: open-box
    type: number
    variables:
      p: { from: 2, to: 8 }
      w: 6 p
    stem: |
      Equal squares are cut from the corners of a square card with sides of <<w>> cm. The edges fold up to make an open box. Find its greatest possible volume.
    answer: <<16 p^3>>
    unit: cm³
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - If each cut is $x$ cm, the base has sides of $<<w>> - 2x$.
    solution: |
      $V = x(<<w>> - 2x)^2 = <<4 x^3 - 4 w x^2 + w^2 x>>$. So $V' = <<12 (x - p)(x - 3 p)>>$. A cut of <<3 p>> cm leaves no base. The gradient goes from positive to negative at $x = <<p>>$, so the maximum is $<<p>> \times <<4 p>>^2 = <<16 p^3>>$ cm³.

  - slug: best-ticket-price
    type: number
    variables:
      P: { from: 10, to: 20, step: 2 }
      d: { oneOf: [5, 10] }
      n: { from: 2, to: 6 }
      N: d (P + 2 n)
    stem: |
      A kapa haka concert sells <<N>> tickets at \$<<P>> each. Each \$1 added to the price loses <<d>> sales. What price, in dollars, gives the greatest income?
    answer: <<P + n>>
    mistakes:
      - answer: <<n>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Let the rise be $x$ dollars. Income is price times tickets sold.
    solution: |
      Income is $(<<P>> + x)(<<N - d x>>) = <<P N + 2 n d x - d x^2>>$. Its derivative, $<<2 n d - 2 d x>>$, changes from positive to negative at $x = <<n>>$. The best price is \$<<P + n>>.
