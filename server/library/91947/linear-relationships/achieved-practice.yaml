title: 'Practice: lines and equations'
minutes: 10
ask: 5
questions:
  - slug: solve
    type: number
    variables:
      a:
        from: 5
        to: 9
      b:
        from: 2
        to: 4
      p:
        from: 1
        to: 12
      k:
        from: -6
        to: 9
        except:
          - 0
      q: (a - b) k + p
      result: k
    constraints:
      - (q + p)/(a - b) != result
    stem: |
      Solve $<<a x + p = b x + q>>$.
    answer: <<result>>
    mistakes:
      - answer: <<(q + p)/(a - b)>>
        name: Loses a sign when rearranging
        feedback: To remove a term, do the opposite operation to both sides.
    hints:
      - Subtract $<<b x>>$ from both sides.
    solution: |
      Collecting terms gives $<<(a - b) x = q - p>>$, so $x = <<result>>$.
  - slug: rule
    type: expression
    variables:
      d:
        from: 2
        to: 9
      c:
        from: 1
        to: 9
    stem: |
      A tukutuku pattern uses <<c + d>>, <<c + 2 d>>, <<c + 3 d>> and <<c + 4 d>> stitches in rows 1, 2, 3 and 4. It keeps growing at this rate. Write an expression for the number of stitches in row $n$.
    answer: <<d n + c>>
    mistakes:
      - answer: <<d n + c + d>>
        name: Uses the first term as the starting value
        feedback: Test your rule on the first term.
    hints:
      - Find the step, then work back to row zero.
    solution: |
      The step is <<d>>, and row zero would have <<c>>. The rule is $<<d n + c>>$.
  - slug: draw
    type: plot
    variables:
      m:
        oneOf:
          - -3
          - -2
          - 2
          - 3
      c:
        from: -3
        to: 3
        except:
          - 0
    stem: |
      Draw the line $y = <<m x + c>>$.
    plot: line
    graph:
      alt: An empty grid.
      x:
        from: -6
        to: 6
        step: 1
      y:
        from: -6
        to: 6
        step: 1
    answer:
      - - 0
        - <<c>>
      - - 1
        - <<m + c>>
    hints:
      - Find $y$ when $x = 0$ and when $x = 1$.
    solution: |
      The intercept is $(0, <<c>>)$. The gradient is $<<m>>$, so the line also passes through $(1, <<m + c>>)$.
