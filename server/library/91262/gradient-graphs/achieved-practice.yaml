title: 'Practice: sketching the gradient'
minutes: 10
ask: 5
questions:
  - slug: where-zero
    type: number
    variables:
      p: { from: -3, to: 3 }
      q: { from: -4, to: 4, except: [0] }
      r: { oneOf: [1, -1] }
    constraints: ['p != q']
    stem: |
      The graph shows $y = f(x)$. At what value of $x$ does the graph of $y = f'(x)$ cross the $x$-axis?

      ```figure
      kind: graph
      alt: A parabola with its vertex at (<<p>>, <<q>>).
      x: { from: -5, to: 5 }
      y: { from: -6, to: 6 }
      curves: [{ y: '<<r (x - p)^2 + q>>' }]
      ```
    answer: <<p>>
    mistakes:
      - answer: <<q>>
        name: Confuses the value of a function with its gradient
        feedback: The function gives a value, and its derivative gives a gradient or rate. Which do you need here?
    hints:
      - Where is the parabola flat?
    solution: |
      The parabola turns at $x = <<p>>$. Its gradient is zero there, so the gradient graph crosses the axis at $x = <<p>>$.

  - slug: plot-gradient
    type: plot
    variables:
      a: { oneOf: [1, -1] }
      b: { from: -4, to: 4 }
      k: { from: 1, to: 9 }
    stem: |
      Plot the gradient function of $f(x) = <<a x^2 + b x + k>>$.
    plot: line
    graph: { alt: An empty grid., x: { from: -5, to: 5 }, y: { from: -7, to: 7 } }
    answer: [[0, '<<b>>'], [1, '<<2 a + b>>']]
    hints:
      - Differentiate, then find two points on the line.
    solution: |
      $f'(x) = <<2 a x + b>>$, a line through $(0, <<b>>)$ and $(1, <<2 a + b>>)$.

  - slug: describe-gradient
    type: choice
    variables:
      p: { from: -6, to: 6, except: [0] }
      q: { from: 1, to: 9 }
    constraints: ['p != q']
    stem: |
      The graph of $f$ is a parabola with its highest point at $(<<p>>, <<q>>)$. Which describes the graph of $f'$?
    options:
      - A rising line through $(<<p>>, 0)$
      - A falling line through $(<<p>>, <<q>>)$
      - A rising line through $(<<q>>, 0)$
      - A falling line through $(<<p>>, 0)$
    answer: 4
    mistakes:
      - answer: 1
        name: Swaps maximum and minimum
        feedback: Check the sign of the gradient on each side of your point.
      - answer: 2
        name: Confuses a graph with its gradient graph
        feedback: The height of the gradient graph is the slope of the original graph.
    hints:
      - Is the gradient positive or negative before the highest point?
    solution: |
      The gradient is positive, then zero at $x = <<p>>$, then negative. That is a falling line through $(<<p>>, 0)$.
