title: 'Practice: the power rule'
minutes: 10
ask: 5
questions:
  - slug: cubic
    type: expression
    variables:
      a: { from: 2, to: 7 }
      b: { from: -8, to: 8, except: [0] }
      c: { from: -9, to: 9, except: [0] }
      k: { from: 1, to: 12 }
    stem: |
      Differentiate $y = <<a x^3 + b x^2 + c x + k>>$.
    answer: <<3 a x^2 + 2 b x + c>>
    mistakes:
      - answer: <<3 a x^2 + 2 b x + c + k>>
        name: Keeps the constant when differentiating
        feedback: What is the gradient of a constant term?
      - answer: <<3 a x^3 + 2 b x^2 + c x>>
        name: Does not lower the power
        feedback: After you multiply by the power, the power itself must change.
    hints:
      - For each term, multiply by the power and then lower the power by one.
    solution: |
      The constant gives $0$, and the power rule on the other terms gives $\frac{dy}{dx} = <<3 a x^2 + 2 b x + c>>$.

  - slug: higher-power
    type: expression
    variables:
      a: { from: 2, to: 9 }
      n: { from: 4, to: 7 }
      b: { from: 2, to: 9 }
      k: { from: 1, to: 15 }
    stem: |
      Find $f'(x)$ when $f(x) = <<k + b x - a x^n>>$.
    answer: <<b - n a x^(n - 1)>>
    mistakes:
      - answer: <<b - n a x^n>>
        name: Does not lower the power
        feedback: After you multiply by the power, the power itself must change.
    hints:
      - The order of the terms does not matter. Keep each sign with its term.
    solution: |
      The constant gives $0$, $<<b x>>$ gives $<<b>>$, and $<<-a x^n>>$ gives $<<-n a x^(n - 1)>>$. So $f'(x) = <<b - n a x^(n - 1)>>$.

  - slug: match-derivatives
    type: matching
    variables:
      a: { from: 3, to: 12 }
    stem: |
      Match each function to its derivative.
    pairs:
      [
        ['$<<a x^3>>$', '$<<3 a x^2>>$'],
        ['$<<a x^2>>$', '$<<2 a x>>$'],
        ['$<<a x>>$', '$<<a>>$'],
        ['$<<a + 1>>$', '$0$'],
      ]
    extras: ['$<<3 a x^3>>$']
    hints:
      - A constant has a flat graph. Use the power rule for the others.
    solution: |
      Multiply by the power and lower it by one. The derivatives of $<<a x^3>>$, $<<a x^2>>$ and $<<a x>>$ are $<<3 a x^2>>$, $<<2 a x>>$ and $<<a>>$. A constant gives $0$.
