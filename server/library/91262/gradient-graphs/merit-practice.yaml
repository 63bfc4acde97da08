title: 'Practice: working backwards'
minutes: 15
ask: 5
questions:
  - slug: maximum-from-graph
    type: number
    variables:
      p: { from: -4, to: 0 }
      q: { from: 1, to: 4 }
      r: { oneOf: [1, -1] }
    constraints: ['q - p > 1', 'q - p < 6']
    stem: |
      The graph shows the gradient function $y = f'(x)$. At what value of $x$ does $f$ have a local maximum?

      ```figure
      kind: graph
      alt: A parabola that crosses the x-axis at <<p>> and <<q>>, with its vertex at a height of <<decimal(-r (q - p)^2/4)>>.
      x: { from: -5, to: 5 }
      y: { from: -7, to: 7 }
      curves: [{ y: '<<r (x - p)(x - q)>>' }]
      ```
    answer: <<if(r > 0, p, q)>>
    mistakes:
      - answer: <<if(r > 0, q, p)>>
        name: Swaps maximum and minimum
        feedback: Check the sign of the gradient on each side of your point.
      - answer: <<(p + q)/2>>
        name: Confuses a graph with its gradient graph
        feedback: The height of the gradient graph is the slope of the original graph.
    hints:
      - At a maximum, the gradient changes from positive to negative.
    solution: |
      The gradient graph passes from above the axis to below it at $x = <<if(r > 0, p, q)>>$. So $f$ rises and then falls there.

  - slug: falling-interval
    type: expression
    variables:
      p: { from: -7, to: 2 }
      q: { from: 3, to: 9 }
    stem: |
      The graph of $f'$ is a parabola that opens upwards and crosses the $x$-axis at $<<p>>$ and $<<q>>$. For which values of $x$ is the gradient of $f$ negative? Write an inequality.
    answer: <<p>> < x < <<q>>
    form: inequality
    mistakes:
      - answer: x < <<(p + q)/2>>
        name: Confuses a graph with its gradient graph
        feedback: The height of the gradient graph is the slope of the original graph.
    hints:
      - "Sketch $f'$. Where is it below the axis?"
    solution: |
      A parabola that opens upwards is below the axis between its intercepts. So $f$ has a negative gradient for $<<p>> < x < <<q>>$.

  - slug: steepest-rise
    type: number
    variables:
      p: { from: -7, to: 1 }
      n: { from: 2, to: 5 }
      q: p + 2 n
    stem: |
      A cubic $f$ has a local minimum at $x = <<p>>$ and a local maximum at $x = <<q>>$. At what value of $x$ is its gradient greatest?
    answer: <<p + n>>
    mistakes:
      - answer: <<q>>
        name: Confuses a graph with its gradient graph
        feedback: The height of the gradient graph is the slope of the original graph.
    hints:
      - Sketch the gradient graph, and use its symmetry.
    solution: |
      The graph of $f'$ is a parabola, zero at $<<p>>$ and $<<q>>$ and positive between them. Its highest point is halfway, at $x = <<p + n>>$.
