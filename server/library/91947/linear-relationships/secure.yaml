- slug: gradient
  grade: achieved
  type: number
  variables:
    a:
      from: 1
      to: 4
    d:
      from: 2
      to: 5
    b:
      from: 1
      to: 9
    m:
      oneOf:
        - -4
        - -3
        - -2
        - 2
        - 3
        - 4
    result: m
  constraints:
    - 1/m != result
  stem: |
    Find the gradient of the line through $(<<a>>, <<b>>)$ and $(<<a + d>>, <<b + m d>>)$.
  answer: <<result>>
  mistakes:
    - answer: <<1/m>>
      name: Divides run by rise
      feedback: The vertical change goes on top.
  hints:
    - Divide rise by run.
  solution: |
    The rise is $<<m d>>$ and the run is $<<d>>$, so the gradient is $<<result>>$.
- slug: general-intercept
  grade: excellence
  type: expression
  variables:
    a:
      from: 2
      to: 9
    b:
      from: 2
      to: 12
  stem: |
    A line with non-zero gradient $m$ passes through $(<<a>>, <<b>>)$. Write the $x$-coordinate of its $x$-intercept in terms of $m$.
  answer: <<a>> - <<b>>/m
  hints:
    - Write the equation of the line, then put $y = 0$.
  solution: |
    The line is $y = m(x - <<a>>) + <<b>>$. Putting $y = 0$ gives $x = <<a>> - \frac{<<b>>}{m}$.
