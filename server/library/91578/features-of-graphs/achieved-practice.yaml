title: 'Practice: limits and smoothness'
minutes: 10
ask: 5
questions:
  - slug: limit-at-hole
    type: number
    variables:
      p: { from: 1, to: 4 }
      q: { from: 1, to: 5 }
      r: { from: 1, to: 5 }
    constraints: ['distinct(p, q, r)']
    stem: |
      The graph shows $y = f(x)$. Find $\lim_{x \to <<p>>} f(x)$.

      ```figure
      kind: graph
      alt: A rising line with an open dot at (<<p>>, <<q>>), and a separate filled dot at (<<p>>, <<r>>).
      x: { from: 0, to: 6 }
      y: { from: -1, to: 7 }
      curves: [{ y: '<<(x - p)/2 + q>>' }]
      points: [{ at: ['<<p>>', '<<q>>'], open: true }, { at: ['<<p>>', '<<r>>'] }]
      ```
    answer: <<q>>
    mistakes:
      - answer: <<r>>
        name: Confuses a limit with the value at the point
        feedback: A limit depends on the values near the point, not on the value at it.
    hints:
      - Follow the line towards $x = <<p>>$ from each side.
    solution: |
      From both sides the line heads for a height of $<<q>>$, so that is the limit. The filled dot gives only the value, $f(<<p>>) = <<r>>$.

  - slug: corner-point
    type: choice
    variables:
      p: { from: -6, to: 6, except: [0] }
      q: { from: 1, to: 9 }
    stem: |
      The graph of $f(x) = |<<x - p>>| + <<q>>$ is V-shaped. Which is true at $x = <<p>>$?
    options:
      - It is continuous but not differentiable
      - It is differentiable but not continuous
      - It is both continuous and differentiable
      - It is neither continuous nor differentiable
    answer: 1
    hints:
      - Is there a break? Is the gradient the same on both sides?
    solution: |
      There is no break, so it is continuous. The gradient is $-1$ on the left and $1$ on the right, so it is not differentiable.

  - slug: stationary-with-log
    type: number
    variables:
      a: { from: 2, to: 6 }
      p: { from: 2, to: 9 }
    stem: |
      Find the value of $x$ at which $f(x) = <<a x>> - <<a p>>\ln x$ is stationary.
    answer: <<p>>
    mistakes:
      - answer: <<-p>>
        name: Loses a sign when rearranging
        feedback: Check the signs in each line, then substitute your answer back.
    hints:
      - "Solve $f'(x) = 0$."
    solution: |
      $f'(x) = <<a>> - \frac{<<a p>>}{x}$, which is zero at $x = <<p>>$.
