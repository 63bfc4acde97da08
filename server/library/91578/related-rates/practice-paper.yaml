type: paper
title: Practice paper
minutes: 60
text: These questions cover the whole standard, easiest first. Do your working on paper, as you would in the exam.
questions:
  - slug: paper-chain
    grade: achieved
    schedule: Differentiates an exponential function with the chain rule.
    type: expression
    variables:
      a: { from: 2, to: 6 }
      b: { from: 2, to: 7 }
    stem: |
      Differentiate $y = e^{<<a x^2 - b x>>}$.
    answer: '(<<2 a x - b>>)e^(<<a x^2 - b x>>)'
    mistakes:
      - answer: e^(<<a x^2 - b x>>)
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - Multiply by the derivative of the index.
    solution: |
      By the chain rule, $\frac{dy}{dx} = (<<2 a x - b>>)e^{<<a x^2 - b x>>}$.

  - slug: paper-product
    grade: achieved
    schedule: Applies the product rule.
    type: expression
    variables:
      n: { from: 2, to: 6 }
      k: { from: 2, to: 7 }
    stem: |
      Differentiate $y = x^{<<n>>}\cos <<k>>x$.
    answer: <<n x^(n - 1)>> * cos(<<k>>x) - <<k x^n>> * sin(<<k>>x)
    mistakes:
      - answer: <<n x^(n - 1)>> * cos(<<k>>x) + <<k x^n>> * sin(<<k>>x)
        name: Gets the sign of a trigonometric derivative wrong
        feedback: Check which trigonometric derivatives have a minus sign.
    hints:
      - "Use $u'v + uv'$."
    solution: |
      $\frac{dy}{dx} = <<n x^(n - 1)>>\cos <<k>>x - <<k x^n>>\sin <<k>>x$.

  - slug: paper-jump
    grade: achieved
    schedule: Decides whether a limit exists by comparing both sides.
    type: choice
    variables:
      p: { from: 1, to: 5 }
      a: { from: 2, to: 5 }
      b: { from: 1, to: 6 }
    stem: |
      A function is $f(x) = <<a x>>$ for $x < <<p>>$, and $f(x) = <<a x + b>>$ for $x \ge <<p>>$. Which is true at $x = <<p>>$?
    options:
      - It has a limit equal to its value
      - It has no limit and no value
      - It has a value, but no limit
      - It has a limit, but no value
    answer: 3
    mistakes:
      - answer: 1
        name: Confuses a limit with the value at the point
        feedback: A limit depends on the values near the point, not on the value at it.
    hints:
      - What height does each side head for?
    solution: |
      The value is $<<a p + b>>$. The left side heads for $<<a p>>$ and the right for $<<a p + b>>$, so there is no limit.

  - slug: paper-parametric
    grade: achieved
    schedule: Finds the gradient of a parametric curve.
    type: number
    variables:
      a: { from: 2, to: 6 }
      b: { from: 1, to: 5 }
      p: { from: 2, to: 4 }
    stem: |
      A curve has $x = <<a>>\ln t$ and $y = <<b t^2>>$. Find its exact gradient at $t = <<p>>$.
    answer: <<2 b p^2/a>>
    hints:
      - Divide $\frac{dy}{dt}$ by $\frac{dx}{dt}$.
    solution: |
      $<<2 b t>> \div \frac{<<a>>}{t} = <<2 b t^2/a>>$, which is $<<2 b p^2/a>>$ at $t = <<p>>$.

  - slug: paper-tide
    grade: achieved
    schedule: Finds a rate of change from a trigonometric model.
    type: number
    variables:
      n: { from: 8, to: 16 }
      a: decimal(n/10)
      p: { from: 1, to: 3 }
    stem: |
      The depth at a wharf is $D = 4 + <<a>>\sin(0.5t)$ metres after $t$ hours, with the angle in radians. How fast is the depth rising at $t = <<p>>$? Give your answer to three decimal places.
    answer: <<round(a cos(p/2)/2, 3)>>
    tolerance: 0.001
    unit: m per hour
    mistakes:
      - answer: <<round(a cos(p/2), 3)>>
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - Differentiate with the chain rule.
    solution: |
      $\frac{dD}{dt} = <<decimal(a/2)>>\cos(0.5t)$, which is <<round(a cos(p/2)/2, 3)>> m per hour at $t = <<p>>$.

  - slug: paper-quotient
    grade: merit
    schedule: Uses the quotient rule to locate a stationary point.
    type: number
    variables:
      k: { from: 2, to: 5 }
      b: { from: 1, to: 7 }
    stem: |
      Find the exact value of $x$ at which $y = \frac{e^{<<k>>x}}{x - <<b>>}$ is stationary.
    answer: <<b + 1/k>>
    mistakes:
      - answer: <<b + 1>>
        name: Leaves out the derivative of the inside
        feedback: There is a function inside another. The chain rule needs the derivatives of both.
    hints:
      - Set the top of the derivative to zero.
    solution: |
      The top is $e^{<<k>>x}(<<k x - (k b + 1)>>)$. A power of $e$ is never zero, so $x = <<b + 1/k>>$.

  - slug: paper-normal
    grade: merit
    schedule: Forms the equation of a normal and finds its intercept.
    type: number
    variables:
      p: { from: 1, to: 3 }
      n: { from: 2, to: 5 }
    stem: |
      The normal to $y = \frac{<<n p^2>>}{x}$ at $x = <<p>>$ meets the $x$-axis. Find the $x$-coordinate of that point.
    answer: <<p - n^2 p>>
    mistakes:
      - answer: <<2 p>>
        name: Confuses the tangent and the normal
        feedback: A normal is at right angles to the tangent. Which of the two do you need?
    hints:
      - "Find the normal's equation, then put $y = 0$."
    solution: |
      At $(<<p>>, <<n p>>)$ the tangent has gradient $<<-n>>$. The normal is $y - <<n p>> = \frac{1}{<<n>>}(x - <<p>>)$. Putting $y = 0$ gives $x = <<p - n^2 p>>$.

  - slug: paper-inflection
    grade: merit
    schedule: Uses the second derivative to locate a point of inflection.
    type: number
    variables:
      a: { from: 2, to: 9 }
      k: { from: 2, to: 8 }
    constraints: ['a != k^2']
    stem: |
      Find the $x$-coordinate of the point of inflection of $y = <<a>>xe^{-x/<<k>>}$.
    answer: <<2 k>>
    mistakes:
      - answer: <<k>>
        name: Confuses the first and second derivatives
        feedback: The first derivative describes slope. The second describes how the curve bends.
    hints:
      - Use the product rule twice.
    solution: |
      $y' = <<a>>e^{-x/<<k>>}\left(1 - \frac{x}{<<k>>}\right)$, and $y'' = <<a/k^2>>e^{-x/<<k>>}(x - <<2 k>>)$. This changes sign at $x = <<2 k>>$.

  - slug: paper-plane
    grade: merit
    schedule: Links two rates through Pythagoras and the chain rule.
    type: number
    variables:
      H: { from: 2, to: 6 }
      p: { from: 3, to: 9 }
      u: { from: 300, to: 500, step: 50 }
    stem: |
      A plane flies level at <<u>> km/h, and passes <<H>> km directly above a radar station. How fast is its distance from the station growing when it has flown a further <<p>> km? Give your answer to one decimal place.
    answer: <<round(u p/(p^2 + H^2)^0.5, 1)>>
    tolerance: 0.1
    unit: km/h
    hints:
      - Write the distance using Pythagoras.
    solution: |
      $D = \sqrt{x^2 + <<H^2>>}$, so $\frac{dD}{dt} = \frac{<<u>>x}{\sqrt{x^2 + <<H^2>>}}$. At $x = <<p>>$, this is <<round(u p/(p^2 + H^2)^0.5, 1)>> km/h.

  - slug: paper-touching
    grade: excellence
    schedule: Uses equal heights and gradients to find when two curves touch.
    type: expression
    variables:
      a: { from: 2, to: 9 }
      n: { from: 2, to: 4 }
    stem: |
      The curves $y = kx^{<<n>>}$ and $y = <<a n>>\ln x$ touch at one point, where they share a tangent. Find the exact value of $k$.
    answer: <<a>>/e
    form: exact
    hints:
      - At that point, both the heights and the gradients are equal.
    solution: |
      Equal gradients give $<<n k x^(n - 1)>> = \frac{<<a n>>}{x}$, so $kx^{<<n>>} = <<a>>$. Equal heights then give $<<a>> = <<a n>>\ln x$, so $x^{<<n>>} = e$. Hence $k = \frac{<<a>>}{e}$.

  - slug: paper-least-triangle
    grade: excellence
    schedule: Forms and minimises a general area.
    type: expression
    variables:
      n: { from: 2, to: 9 }
    stem: |
      A line with a negative gradient passes through $(k, <<n k>>)$, where $k > 0$. It forms a triangle with the positive axes. Find the least possible area, in terms of $k$.
    answer: <<2 n k^2>>
    hints:
      - Let the gradient be $-m$, and find both intercepts.
    solution: |
      With gradient $-m$, the intercepts are $k + \frac{<<n k>>}{m}$ and $<<n k>> + mk$. So $A = \frac{k^2}{2}\left(<<2 n>> + m + \frac{<<n^2>>}{m}\right)$. Its derivative is zero at $m = <<n>>$, and its second derivative is positive. The least area is $<<2 n k^2>>$.

  - slug: paper-snowball
    grade: excellence
    schedule: Proves a general result by linking rates of change.
    type: written
    stem: |
      A spherical snowball loses volume at a rate that is proportional to its surface area. Prove that its radius shrinks at a constant rate. Then find what fraction of the total melting time has passed when one-eighth of its volume is left. Use $V = \frac{4}{3}\pi r^3$ and $A = 4\pi r^2$.
    guide:
      - grade: Achieved
        criteria: Finds $\frac{dV}{dr} = 4\pi r^2$.
      - grade: Merit
        criteria: Writes $\frac{dV}{dt} = -4k\pi r^2$, and links the rates with the chain rule.
      - grade: Excellence
        criteria: Shows that $\frac{dr}{dt} = -k$, and explains why half of the time has passed.
    hints:
      - 'Write "proportional to" with a constant, $k$.'
    solution: |
      For a positive constant $k$, $\frac{dV}{dt} = -k \times 4\pi r^2$. Also $\frac{dV}{dr} = 4\pi r^2$. Dividing gives $\frac{dr}{dt} = -k$, which is constant.

      Volume is proportional to $r^3$, so one-eighth of the volume means half of the radius. The radius shrinks steadily, so half of the time has passed.
