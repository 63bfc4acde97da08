- slug: gradient-intercept
  grade: achieved
  type: number
  variables:
    p: { from: -9, to: 9, except: [0] }
    q: { from: 10, to: 20 }
  stem: |
    A parabola has its lowest point at $(<<p>>, <<q>>)$. At what value of $x$ does its gradient graph cross the $x$-axis?
  answer: <<p>>
  hints:
    - Where is the parabola flat?
  solution: |
    The gradient is zero at the lowest point, $x = <<p>>$.

- slug: minimum-from-gradient
  grade: merit
  type: number
  variables:
    p: { from: -8, to: -1 }
    q: { from: 1, to: 8 }
  stem: |
    The graph of $f'$ is a parabola that opens downwards and crosses the $x$-axis at $<<p>>$ and $<<q>>$. At what value of $x$ does $f$ have a local minimum?
  answer: <<p>>
  hints:
    - Find where the gradient changes sign.
  solution: |
    The gradient changes from negative to positive at $x = <<p>>$, so that is the minimum.
