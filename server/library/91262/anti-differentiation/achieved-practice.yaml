title: 'Practice: reversing the power rule'
minutes: 10
ask: 5
questions:
  - slug: general-antiderivative
    type: expression
    variables:
      a: { from: 1, to: 5 }
      b: { from: -6, to: 6, except: [0] }
      d: { from: -9, to: 9, except: [0] }
    stem: |
      Find $f(x)$ when $f'(x) = <<3 a x^2 + 2 b x + d>>$. Include a constant, $c$.
    answer: <<a x^3 + b x^2 + d x>> + c
    form: antiderivative
    mistakes:
      - answer: <<6 a x + 2 b>>
        name: Differentiates instead of anti-differentiating
        feedback: You need to go the other way. Differentiating your answer should give what you started with.
      - answer: <<3 a x^3 + 2 b x^2 + d x>> + c
        name: Does not divide by the new power
        feedback: Differentiate your answer to check it. Do the coefficients match?
    hints:
      - Raise each power by one, then divide by the new power.
    solution: |
      Term by term, $f(x) = <<a x^3 + b x^2 + d x>> + c$. Differentiate to check it.

  - slug: through-a-point
    type: expression
    variables:
      a: { from: 1, to: 4 }
      b: { from: -7, to: 7, except: [0] }
      p: { from: 1, to: 3 }
      k: { from: -9, to: 9, except: [0] }
      q: a p^2 + b p + k
    stem: |
      A curve has $\frac{dy}{dx} = <<2 a x + b>>$ and passes through $(<<p>>, <<q>>)$. Find $y$ in terms of $x$.
    answer: <<a x^2 + b x + k>>
    mistakes:
      - answer: <<a x^2 + b x>>
        name: Leaves out the constant of integration
        feedback: Use the given point or starting value to find the constant.
    hints:
      - Anti-differentiate, then put in the point to find $c$.
    solution: |
      $y = <<a x^2 + b x>> + c$. The point gives $<<q = q - k + c>>$, so $c = <<k>>$. The curve is $y = <<a x^2 + b x + k>>$.

  - slug: quartic-from-intercept
    type: expression
    variables:
      a: { from: 1, to: 7 }
      b: { from: 1, to: 5 }
      k: { from: -9, to: 9, except: [0] }
    stem: |
      Find $f(x)$, given that $f'(x) = <<a x^3 - 2 b x>>$ and $f(0) = <<k>>$.
    answer: <<a x^4/4 - b x^2 + k>>
    mistakes:
      - answer: <<a x^4 - 2 b x^2 + k>>
        name: Does not divide by the new power
        feedback: Differentiate your answer to check it. Do the coefficients match?
    hints:
      - The first term becomes a multiple of $x^4$. It may have a fraction in it.
    solution: |
      $f(x) = <<a x^4/4 - b x^2>> + c$, and $f(0) = c = <<k>>$. So $f(x) = <<a x^4/4 - b x^2 + k>>$.
