title: 'Practice: finding a hidden point'
minutes: 15
ask: 5
questions:
  - slug: from-minimum-value
    type: expression
    variables:
      a: { from: 1, to: 4 }
      p: { from: -4, to: 4, except: [0] }
      q: { from: -9, to: 9 }
    constraints: ['q + a p^2 != 0']
    stem: |
      A curve has $f'(x) = <<2 a x - 2 a p>>$, and its minimum value is $<<q>>$. Find $f(x)$.
    answer: <<a x^2 - 2 a p x + (q + a p^2)>>
    mistakes:
      - answer: <<a x^2 - 2 a p x>>
        name: Leaves out the constant of integration
        feedback: Use the given point or starting value to find the constant.
    hints:
      - At what value of $x$ is the gradient zero?
    solution: |
      The gradient is zero at $x = <<p>>$, so $(<<p>>, <<q>>)$ is on the curve. Putting it into $f(x) = <<a x^2 - 2 a p x>> + c$ gives $c = <<q + a p^2>>$. So $f(x) = <<a x^2 - 2 a p x + (q + a p^2)>>$.

  - slug: another-height
    type: number
    variables:
      b: { from: 1, to: 5 }
      p: { from: 2, to: 5 }
      k: { from: -9, to: 9, except: [0] }
      q: 2 - 3 b + k
    stem: |
      A curve has $f'(x) = <<6 x (x - b)>>$ and passes through $(1, <<q>>)$. Find $f(<<p>>)$.
    answer: <<2 p^3 - 3 b p^2 + k>>
    mistakes:
      - answer: <<2 p^3 - 3 b p^2>>
        name: Leaves out the constant of integration
        feedback: Use the given point or starting value to find the constant.
    hints:
      - Expand, anti-differentiate, and find $c$.
    solution: |
      $f'(x) = <<6 x^2 - 6 b x>>$, so $f(x) = <<2 x^3 - 3 b x^2>> + c$. The point gives $c = <<k>>$. Then $f(<<p>>) = <<2 p^3>> - <<3 b p^2>> <<signed(k)>> = <<2 p^3 - 3 b p^2 + k>>$.

  - slug: gradient-with-unknown
    type: parts
    variables:
      p: { from: 1, to: 4 }
      q: { from: -9, to: 9 }
    stem: |
      A curve has $f'(x) = 3x^2 + k$, and a turning point at $(<<p>>, <<q>>)$.
    parts:
      - stem: Find $k$.
        type: number
        answer: <<-3 p^2>>
      - stem: Find $f(x)$.
        type: expression
        answer: <<x^3 - 3 p^2 x + (q + 2 p^3)>>
    hints:
      - The turning point gives you both a gradient and a height.
    solution: |
      **(a)** $f'(<<p>>) = 0$, so $k = <<-3 p^2>>$.

      **(b)** $f(x) = <<x^3 - 3 p^2 x>> + c$. The point gives $<<q = c - 2 p^3>>$, so $f(x) = <<x^3 - 3 p^2 x + (q + 2 p^3)>>$.
