type: paper
title: Practice paper
minutes: 60
text: These questions cover the whole standard, easiest first. Do your working on paper, as you would in the exam.
questions:
  - slug: paper-gradient
    grade: achieved
    schedule: Finds a gradient by differentiating and substituting.
    type: number
    variables:
      a: { from: 1, to: 3 }
      b: { from: 2, to: 8 }
      k: { from: 1, to: 9 }
      p: { from: 1, to: 2 }
    stem: |
      Find the gradient of $y = <<a x^4 - b x^2 + k>>$ at $x = <<p>>$.
    answer: <<4 a p^3 - 2 b p>>
    hints:
      - Differentiate first.
    solution: |
      The derivative is $<<4 a x^3 - 2 b x>>$, which is $<<4 a p^3 - 2 b p>>$ at $x = <<p>>$.

  - slug: paper-ripple
    grade: achieved
    schedule: Finds a rate of change from a derivative.
    type: number
    variables:
      a: { from: 2, to: 6 }
      b: { from: 2, to: 9 }
      p: { from: 3, to: 8 }
    stem: |
      A patch of weed on a lake covers $A = <<a t^2 + b t + 20>>$ square metres after $t$ weeks. How fast is it growing at $t = <<p>>$?
    answer: <<2 a p + b>>
    unit: m² per week
    mistakes:
      - answer: <<a p^2 + b p + 20>>
        name: Confuses the value of a function with its gradient
        feedback: The function gives a value, and its derivative gives a gradient or rate. Which do you need here?
    hints:
      - A rate is a derivative.
    solution: |
      $\frac{dA}{dt} = <<2 a t + b>>$, which is $<<2 a p + b>>$ at $t = <<p>>$.

  - slug: paper-curve
    grade: achieved
    schedule: Anti-differentiates and finds the constant from a point.
    type: expression
    variables:
      a: { from: 1, to: 4 }
      b: { from: 2, to: 9 }
      k: { from: 1, to: 9 }
    stem: |
      A curve has $f'(x) = <<b - 4 a x^3>>$ and passes through $(1, <<b - a + k>>)$. Find $f(x)$.
    answer: <<b x - a x^4 + k>>
    mistakes:
      - answer: <<b x - a x^4>>
        name: Leaves out the constant of integration
        feedback: Use the given point or starting value to find the constant.
    hints:
      - Anti-differentiate, then use the point.
    solution: |
      $f(x) = <<b x - a x^4>> + c$, and the point gives $c = <<k>>$.

  - slug: paper-gradient-graph
    grade: achieved
    schedule: Identifies the gradient graph of a cubic from its turning points.
    type: choice
    variables:
      p: { from: -6, to: -1 }
      q: { from: 1, to: 6 }
    stem: |
      A cubic has a local minimum at $x = <<p>>$ and a local maximum at $x = <<q>>$. Which describes its gradient graph?
    options:
      - A parabola that opens downwards, with $x$-intercepts $<<p>>$ and $<<q>>$
      - A parabola that opens upwards, with $x$-intercepts $<<p>>$ and $<<q>>$
      - A parabola that opens downwards, with its vertex at $x = <<q>>$
      - A parabola that opens upwards, with its vertex at $x = <<p>>$
    answer: 1
    mistakes:
      - answer: 2
        name: Swaps maximum and minimum
        feedback: Check the sign of the gradient on each side of your point.
      - answer: 3
        name: Confuses a graph with its gradient graph
        feedback: The height of the gradient graph is the slope of the original graph.
      - answer: 4
        name: Confuses a graph with its gradient graph
        feedback: The height of the gradient graph is the slope of the original graph.
    hints:
      - Is the cubic rising or falling between its turning points?
    solution: |
      The gradient is zero at each turning point and positive between them, so the parabola opens downwards.

  - slug: paper-profit
    grade: achieved
    schedule: Locates a maximum by setting the derivative to zero.
    type: number
    variables:
      a: { from: 2, to: 5 }
      p: { from: 8, to: 15 }
      k: { from: 20, to: 90, step: 10 }
    stem: |
      A market stall's daily profit is $P = <<2 a p x - a x^2 - k>>$ dollars when it charges $x$ dollars for a whitebait fritter. What price, in dollars, gives the greatest profit?
    answer: <<p>>
    hints:
      - Set the derivative to zero.
    solution: |
      $<<2 a p - 2 a x = 0>>$ gives a price of \$<<p>>.

  - slug: paper-tangent
    grade: merit
    schedule: Expands, differentiates and forms the equation of a tangent.
    type: expression
    variables:
      b: { from: 1, to: 6 }
      p: { oneOf: [-2, -1, 1, 2, 3] }
      g: 3 p^2 - 2 b p
      H: p^3 - b p^2
    constraints: ['g != 0']
    stem: |
      Find the tangent to $y = x^2(x - <<b>>)$ at $x = <<p>>$. Give it in the form $y = mx + c$.
    answer: <<g x + (H - g p)>>
    mistakes:
      - answer: <<g x + H>>
        name: "Uses the point's height as the intercept"
        feedback: Test your line. Does it pass through the point on the curve?
    hints:
      - Expand, then find the point and the gradient.
    solution: |
      The derivative is $<<3 x^2 - 2 b x>>$, so the gradient at $(<<p>>, <<H>>)$ is $<<g>>$. The tangent is $y = <<g x + (H - g p)>>$.

  - slug: paper-increasing
    grade: merit
    schedule: Uses the sign of the derivative to find where a function increases.
    type: expression
    variables:
      p: { from: 1, to: 7 }
      k: { from: 1, to: 9 }
    stem: |
      For which values of $x$ is $y = <<k + 3 p x^2 - x^3>>$ increasing? Write an inequality, leaving out the turning points.
    answer: '0 < x < <<2 p>>'
    form: inequality
    hints:
      - Find where the gradient is positive.
    solution: |
      The derivative is $3x(<<2 p>> - x)$, which is positive for $0 < x < <<2 p>>$.

  - slug: paper-cliff
    grade: merit
    schedule: Anti-differentiates twice and finds the height when the velocity is zero.
    type: number
    variables:
      u: { from: 10, to: 25, step: 5 }
      k: { from: 10, to: 40, step: 5 }
    stem: |
      A ball is hit straight up at <<u>> m/s from a cliff edge <<k>> m above the sea. Its acceleration is $-10$ m/s². Find its greatest height above the sea.
    answer: <<decimal(k + u^2/20)>>
    unit: m
    tolerance: 0.05
    mistakes:
      - answer: <<decimal(u^2/20)>>
        name: Leaves out the constant of integration
        feedback: Use the given point or starting value to find the constant.
    hints:
      - Find when $v = 0$.
    solution: |
      $v = <<u - 10 t>>$ is zero at $t = <<decimal(u/10)>>$. The height is $<<k + u t - 5 t^2>>$, which is then <<decimal(k + u^2/20)>> m.

  - slug: paper-unknown-constant
    grade: merit
    schedule: Identifies the maximum of a cubic and uses its height to find a constant.
    type: number
    variables:
      p: { from: 1, to: 4 }
      q: { from: 1, to: 20 }
    stem: |
      The local maximum of $y = <<x^3 - 3 p^2 x>> + k$ has a $y$-coordinate of $<<q>>$. Find $k$.
    answer: <<q - 2 p^3>>
    mistakes:
      - answer: <<q + 2 p^3>>
        name: Swaps maximum and minimum
        feedback: Check the sign of the gradient on each side of your point.
    hints:
      - Which turning point is the maximum?
    solution: |
      $<<3 x^2 - 3 p^2 = 0>>$ at $x = \pm <<p>>$. The second derivative, $6x$, is negative at $x = <<-p>>$. There $<<2 p^3 + k = q>>$, so $k = <<q - 2 p^3>>$.

  - slug: paper-frame
    grade: excellence
    schedule: Forms a volume in one variable and maximises it.
    type: number
    variables:
      n: { from: 2, to: 5 }
      p: { from: 2, to: 6 }
      L: 12 (n + 1) p/2
      H: (n + 1) p/2
    stem: |
      A wire <<L>> cm long is cut up to make all 12 edges of a cuboid. Its base is <<n>> times as long as it is wide. Find the greatest possible volume.
    answer: <<decimal(n p^2 H)>>
    unit: cm³
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Let the width be $x$. Use the total length to write the height in terms of $x$.
    solution: |
      The edges give $<<4 (n + 1) x + 4 h = L>>$, so $h = <<L/4 - (n + 1) x>>$. Then $V = <<n L x^2/4 - n (n + 1) x^3>>$, and $V' = <<3 n (n + 1) x>>(<<p>> - x)$. This changes from positive to negative at $x = <<p>>$. There $h = <<decimal(H)>>$ and $V = <<decimal(n p^2 H)>>$ cm³.

  - slug: paper-origin-tangent
    grade: excellence
    schedule: Uses a general point of contact to find a tangent through a given point.
    type: number
    variables:
      a: { from: 1, to: 3 }
      p: { from: 1, to: 3 }
    stem: |
      A line through the origin is a tangent to $y = <<a x^3 + 2 a p^3>>$. Find its gradient.
    answer: <<3 a p^2>>
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Let the line touch at $x = u$. Its equation is $y = mx$.
    solution: |
      At $x = u$ the gradient is $<<3 a u^2>>$. Equal heights give $<<3 a u^3 = a u^3 + 2 a p^3>>$, so $u = <<p>>$. The gradient is $<<3 a p^2>>$.

  - slug: paper-proof
    grade: excellence
    schedule: Proves a general condition for a cubic to have two turning points.
    type: written
    stem: |
      Prove that $y = x^3 + bx^2 + cx$ has two turning points exactly when $b^2 > 3c$.
    guide:
      - grade: Achieved
        criteria: Differentiates and sets the derivative equal to zero.
      - grade: Merit
        criteria: Finds the discriminant of the derivative, $4b^2 - 12c$.
      - grade: Excellence
        criteria: Explains that the gradient changes sign twice only when there are two different roots, and reaches $b^2 > 3c$.
    hints:
      - How many roots must the derivative have?
    solution: |
      The gradient is $3x^2 + 2bx + c$, a parabola that opens upwards. With two different roots it changes sign at each, so the curve turns twice. With one root or none it never changes sign, so the curve never turns.

      There are two different roots exactly when $4b^2 - 12c > 0$, which is $b^2 > 3c$.
