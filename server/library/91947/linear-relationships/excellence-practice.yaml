title: 'Practice: general linear rules'
minutes: 15
ask: 5
questions:
  - slug: break-even
    type: expression
    variables:
      a:
        from: 12
        to: 20
      b:
        from: 4
        to: 10
      c:
        from: 5
        to: 20
        step: 5
    stem: |
      Pool A charges \$<<c>> to join and \$<<a>> a swim. Pool B charges $F$ dollars to join, where $F > <<c>>$, and \$<<b>> a swim. Write an expression in $F$ for the number of swims at which the costs are equal.
    answer: (F - <<c>>)/<<a - b>>
    mistakes:
      - answer: F/<<a - b>>
        name: Ignores the constant term
        feedback: Include the fixed amount as well as the part that changes.
    hints:
      - Write both costs for $n$ swims, and make them equal.
    solution: |
      $<<c + a n>> = F + <<b n>>$, so $<<(a - b) n>> = F - <<c>>$ and $n = \dfrac{F - <<c>>}{<<a - b>>}$.
  - slug: no-solution
    type: number
    variables:
      m:
        from: 2
        to: 7
      b:
        from: 2
        to: 6
      c:
        from: 1
        to: 9
      d:
        from: 1
        to: 20
      result: -m b
    constraints:
      - d != b c
      - m b != result
    stem: |
      For what value of $k$ is there no solution to the simultaneous equations $y = <<m x + c>>$ and $kx + <<b y>> = <<d>>$?
    answer: <<result>>
    mistakes:
      - answer: <<m b>>
        name: Loses a sign when rearranging
        feedback: To remove a term, do the opposite operation to both sides.
    hints:
      - When do two lines never meet?
    solution: |
      The lines must be parallel. The second has gradient $-\frac{k}{<<b>>}$, which must equal $<<m>>$. So $k = <<result>>$. Their intercepts, $<<c>>$ and $<<d/b>>$, differ, so they never meet.
  - slug: most-trees
    type: number
    variables:
      n:
        from: 30
        to: 60
        step: 10
      a:
        from: 11
        to: 15
      b:
        from: 4
        to: 7
      B:
        from: 300
        to: 600
        step: 50
      k: (B - b n)/(a - b)
      result: floor(k)
    constraints:
      - k > 5
      - k < n - 3
      - k != floor(k)
      - ceiling(k) != result
    stem: |
      A school must buy exactly <<n>> plants with at most \$<<B>>. Tōtara cost \$<<a>> each and harakeke cost \$<<b>> each. It buys only these two kinds. What is the greatest number of tōtara it can buy?
    answer: <<result>>
    mistakes:
      - answer: <<ceiling(k)>>
        name: Rounds the wrong way for the context
        feedback: Test your answer against the limit in the question.
    hints:
      - With $t$ tōtara, there are $<<n>> - t$ harakeke.
    solution: |
      $<<a t>> + <<b>>(<<n>> - t) \le <<B>>$, so $<<(a - b) t>> \le <<B - b n>>$. The largest whole number that fits is <<result>>.
