- slug: least-average-cost
  grade: achieved
  type: number
  variables:
    a: { from: 2, to: 6 }
    p: { from: 10, to: 40, step: 5 }
    c: { from: 20, to: 60, step: 10 }
  stem: |
    When a workshop makes $x$ paddles, each costs $C = <<a x + c>> + \frac{<<a p^2>>}{x}$ dollars. How many paddles give the least cost for each?
  answer: <<p>>
  hints:
    - Set the derivative to zero.
  solution: |
    $<<a>> - \frac{<<a p^2>>}{x^2} = 0$ gives $x = <<p>>$.

- slug: rectangle-in-ellipse
  grade: excellence
  type: expression
  variables:
    n: { from: 2, to: 9 }
  stem: |
    A rectangle has its base on the $x$-axis and its upper corners on $y = <<n>>\sqrt{k^2 - x^2}$, where $k > 0$. Find its greatest area in terms of $k$.
  answer: <<n k^2>>
  hints:
    - Its width is $2x$.
  solution: |
    $A = <<2 n>>x\sqrt{k^2 - x^2}$, so $A' = \frac{<<2 n>>(k^2 - 2x^2)}{\sqrt{k^2 - x^2}}$. This changes from positive to negative at $x = \frac{k}{\sqrt{2}}$, where $A = <<n k^2>>$.
