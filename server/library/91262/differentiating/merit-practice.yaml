title: 'Practice: rearranging first'
minutes: 15
ask: 5
questions:
  - slug: brackets
    type: expression
    variables:
      a: { from: 2, to: 5 }
      p: { from: 1, to: 7 }
      q: { from: -7, to: 7, except: [0] }
    stem: |
      Differentiate $y = <<(a x^2 + p)(x + q)>>$.
    answer: <<3 a x^2 + 2 a q x + p>>
    mistakes:
      - answer: <<2 a x>>
        name: Differentiates each factor separately
        feedback: The derivative of a product is not the product of the derivatives.
    hints:
      - Expand the brackets first.
    solution: |
      Expanding gives $y = <<a x^3 + a q x^2 + p x + p q>>$. So $\frac{dy}{dx} = <<3 a x^2 + 2 a q x + p>>$.

  - slug: fraction
    type: expression
    variables:
      a: { from: 2, to: 6 }
      b: { from: -7, to: 7, except: [0] }
      c: { from: 2, to: 4 }
    stem: |
      Differentiate $y = \frac{<<a c x^4 + b c x^2>>}{<<c x>>}$, where $x \ne 0$.
    answer: <<3 a x^2 + b>>
    mistakes:
      - answer: <<4 a x^3 + 2 b x>>
        name: Differentiates the top and bottom separately
        feedback: The derivative of a fraction is not one derivative divided by the other.
    hints:
      - Divide each term on the top by $<<c x>>$.
    solution: |
      Dividing gives $y = <<a x^3 + b x>>$. So $\frac{dy}{dx} = <<3 a x^2 + b>>$.

  - slug: unknown-coefficient
    type: number
    variables:
      a: { from: 1, to: 3 }
      p: { from: 1, to: 4 }
      K: { from: -6, to: 6, except: [0] }
      g: 3 a p^2 + 2 K p
    constraints: ['(g - a p^3)/p^2 != K']
    stem: |
      The graph of $f(x) = <<a x^3>> + kx^2$ has gradient $<<g>>$ at $x = <<p>>$. Find $k$.
    answer: <<K>>
    mistakes:
      - answer: <<(g - a p^3)/p^2>>
        name: Confuses the value of a function with its gradient
        feedback: The function gives a value, and its derivative gives a gradient or rate. Which do you need here?
    hints:
      - "Differentiate, treating $k$ as a number. Then use $f'(<<p>>) = <<g>>$."
    solution: |
      $f'(x) = <<3 a x^2>> + 2kx$, so $<<3 a p^2 + 2 p k = g>>$. This gives $k = <<K>>$.
