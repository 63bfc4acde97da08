title: 'Practice: from a graph to an equation'
minutes: 20
ask: 5
questions:
  - slug: match-coefficients
    type: parts
    variables:
      p: { from: -4, to: -1 }
      q: { from: 1, to: 5 }
      A: { oneOf: [2, 4, -2] }
    constraints: ['p + q != 0']
    stem: |
      The gradient graph of $f(x) = ax^3 + bx^2 + cx$ crosses the $x$-axis at $<<p>>$ and $<<q>>$, and the $y$-axis at $<<3 A p q>>$.
    parts:
      - stem: Find $a$.
        type: number
        answer: <<A>>
      - stem: Find $b$.
        type: number
        answer: <<-3 A (p + q)/2>>
    hints:
      - "Write $f'(x)$ in factorised form, expand it, and compare it with $3ax^2 + 2bx + c$."
    solution: |
      $f'(x) = k<<(x - p)(x - q)>>$, and the $y$-intercept gives $k = <<3 A>>$. So $f'(x) = <<3 A x^2 - 3 A (p + q) x + 3 A p q>>$. Comparing with $3ax^2 + 2bx + c$ gives $a = <<A>>$ and $b = <<-3 A (p + q)/2>>$.

  - slug: never-flat
    type: expression
    variables:
      p: { from: -7, to: 7, except: [0] }
      c: { from: 1, to: 9 }
    stem: |
      For which values of $k$ does the gradient graph of $f(x) = <<x^3 + 3 p x^2 + k x + c>>$ lie wholly above the $x$-axis, without touching it? Write an inequality.
    answer: k > <<3 p^2>>
    form: inequality
    mistakes:
      - answer: k < <<3 p^2>>
        name: Chooses the wrong side of an inequality
        feedback: Your boundary is right. Test a value on each side of it.
    hints:
      - "The equation $f'(x) = 0$ must have no real roots."
    solution: |
      $f'(x) = <<3 x^2 + 6 p x + k>>$ opens upwards. It misses the axis when its discriminant is negative: $<<36 p^2 - 12 k>> < 0$. So $k > <<3 p^2>>$.

  - slug: touching-gradient
    type: choice
    variables:
      p: { from: -8, to: 8, except: [0] }
      a: { from: 2, to: 7 }
    stem: |
      The gradient function of $f$ is $f'(x) = <<a (x - p)^2>>$. What must be true of the graph of $f$ at $x = <<p>>$?
    options:
      - It is flat there, and has a local minimum
      - It is flat there, and has a local maximum
      - It is flat there, and touches the $x$-axis
      - It is flat there, but keeps increasing
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses a graph with its gradient graph
        feedback: The height of the gradient graph is the slope of the original graph.
      - answer: 3
        name: Confuses the value of a function with its gradient
        feedback: The function gives a value, and its derivative gives a gradient or rate. Which do you need here?
    hints:
      - Can a square be negative?
    solution: |
      $f'(<<p>>) = 0$, so the graph is flat. On both sides $f'(x) > 0$, so it keeps increasing and does not turn. The gradient says nothing about its height.
