title: 'Practice: optimising in general'
minutes: 20
ask: 5
questions:
  - slug: cylinder-in-cone
    type: expression
    variables:
      n: { from: 2, to: 9 }
    stem: |
      A cone has base radius $R$ and height $<<n R>>$. A cylinder stands upright inside it, on its base. Find the cylinder's greatest possible volume, exactly, in terms of $R$.
    answer: <<4 n>> pi R^3/27
    mistakes:
      - answer: <<2 R/3>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - "Use similar triangles to write the cylinder's height in terms of its radius."
    solution: |
      With radius $r$, similar triangles give $h = <<n>>(R - r)$. So $V = <<n>>\pi(Rr^2 - r^3)$, and $V' = <<n>>\pi r(2R - 3r)$. This changes from positive to negative at $r = \frac{2R}{3}$. Then $V = <<4 n/27>>\pi R^3$.

  - slug: kayak-and-run
    type: number
    variables:
      pair:
        { oneOf: [{ u: 3, w: 5, z: 4 }, { u: 4, w: 5, z: 3 }, { u: 6, w: 10, z: 8 }, { u: 5, w: 13, z: 12 }] }
      d: { from: 1, to: 4 }
      L: { from: 7, to: 10 }
    stem: |
      Hana is in a kayak <<d>> km from the nearest point, P, of a straight beach. Her camp is <<L>> km along the beach from P. She paddles at <<u>> km/h and travels along the beach at <<w>> km/h. How far from P should she land to reach camp soonest? Give your answer to two decimal places.
    answer: <<round(d u/z, 2)>>
    tolerance: 0.01
    unit: km
    hints:
      - Let her land $x$ km from P. Add the times for the two stages.
    solution: |
      $T = \frac{\sqrt{x^2 + <<d^2>>}}{<<u>>} + \frac{<<L>> - x}{<<w>>}$. Setting $T' = 0$ gives $<<w>>x = <<u>>\sqrt{x^2 + <<d^2>>}$. Squaring gives $<<z^2>>x^2 = <<u^2 d^2>>$, so $x = <<round(d u/z, 2)>>$ km. The gradient goes from negative to positive there, so the time is least.

  - slug: closest-point
    type: expression
    variables:
      a: { from: 2, to: 12 }
    stem: |
      The point $(k, 0)$ has $k > <<a>>$. Find the $x$-coordinate of the point on $y = \sqrt{<<a x>>}$ that is closest to it, in terms of $k$.
    answer: <<k - a/2>>
    mistakes:
      - answer: <<k + a/2>>
        name: Loses a sign when rearranging
        feedback: Check the signs in each line, then substitute your answer back.
    hints:
      - Minimise the square of the distance.
    solution: |
      $D^2 = (x - k)^2 + <<a x>>$. Its derivative, $2(x - k) + <<a>>$, is zero at $x = <<k - a/2>>$. The second derivative is $2$, so this is a minimum.
