title: 'Practice: reasoning with letters'
minutes: 20
ask: 5
questions:
  - slug: two-clues
    type: parts
    variables:
      A: { from: -4, to: 4, except: [0] }
      B: { from: -7, to: 7, except: [0] }
      p: { from: 2, to: 4 }
      q: A p^2 + B p
      g: 2 A p + B
    stem: |
      The curve $y = ax^2 + bx$ has gradient $<<g>>$ at the point $(<<p>>, <<q>>)$.
    parts:
      - stem: Find $a$.
        type: number
        answer: <<A>>
      - stem: Find $b$.
        type: number
        answer: <<B>>
    hints:
      - The point gives one equation, and the gradient gives another.
    solution: |
      The point gives $<<p^2 a + p b = q>>$, so $<<p a + b = q/p>>$. The gradient gives $<<2 p a + b = g>>$. Subtracting, $<<p a = A p>>$. So $a = <<A>>$ and $b = <<B>>$.

  - slug: parallel-to-chord
    type: expression
    variables:
      a: { from: 2, to: 6 }
      n: { from: 2, to: 9 }
    stem: |
      A chord joins the points on $y = <<a x^2>>$ where $x = k$ and $x = <<n k>>$, with $k > 0$. At what value of $x$ is the tangent parallel to the chord? Answer in terms of $k$.
    answer: <<(n + 1) k/2>>
    mistakes:
      - answer: <<a (n + 1) k>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - "Find the chord's gradient as rise over run, and set the derivative equal to it."
    solution: |
      The chord rises $<<a (n^2 - 1) k^2>>$ over a run of $<<(n - 1) k>>$, so its gradient is $<<a (n + 1) k>>$. Solving $<<2 a x = a (n + 1) k>>$ gives $x = <<(n + 1) k/2>>$.

  - slug: equal-gradients
    type: expression
    variables:
      a: { from: 1, to: 5 }
      b: { from: 2, to: 9 }
    stem: |
      The curves $y = <<a x^3>>$ and $y = <<b k x^2>>$, where $k > 0$, have the same gradient at $x = 0$ and at one other value of $x$. Find that value in terms of $k$.
    answer: <<2 b k/(3 a)>>
    mistakes:
      - answer: <<b k/a>>
        name: Confuses the value of a function with its gradient
        feedback: The function gives a value, and its derivative gives a gradient or rate. Which do you need here?
    hints:
      - Set the two derivatives equal, and factorise.
    solution: |
      $<<3 a x^2 = 2 b k x>>$, so $x(<<3 a x - 2 b k>>) = 0$. The other value is $x = <<2 b k/(3 a)>>$.
