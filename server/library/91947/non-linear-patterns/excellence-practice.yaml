title: 'Practice: best values and general rules'
minutes: 15
ask: 5
questions:
  - slug: best-price
    type: number
    variables:
      p:
        from: 6
        to: 14
        step: 2
      k:
        oneOf:
          - 5
          - 10
          - 20
      z:
        from: 20
        to: 36
        step: 2
      n: k (z - p)
      result: z/2
    constraints:
      - z > 2 p
      - z/2 - p != result
    stem: |
      A school show sells <<n>> tickets at \$<<p>> each. Each \$1 rise in price loses <<k>> sales. What price gives the greatest income?
    unit: dollars
    answer: <<result>>
    mistakes:
      - answer: <<z/2 - p>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Write the number sold at a price of $x$ dollars, and multiply by $x$.
    solution: |
      At price $x$, sales are $<<n>> - <<k>>(x - <<p>>) = <<k>>(<<z>> - x)$. Income is $<<k>>x(<<z>> - x)$, a downward parabola with zeros $0$ and $<<z>>$. Its top is halfway, at \$<<result>>.
  - slug: pens
    type: expression
    variables:
      k:
        from: 2
        to: 9
    stem: |
      A farmer uses $L$ metres of fence to make a row of <<k>> equal rectangular pens against a long wall. There are <<k + 1>> fences at right angles to the wall, and one parallel to it. Write the greatest total area in terms of $L$.
    answer: L^2/<<4 (k + 1)>>
    mistakes:
      - answer: L/<<2 (k + 1)>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Let each fence at right angles to the wall be $x$ metres. Where is the area zero?
    solution: |
      The area $x(L - <<k + 1>>x)$ is zero at $0$ and $\frac{L}{<<k + 1>>}$. It is greatest halfway, so it is $\frac{L}{<<2 (k + 1)>>} \times \frac{L}{2} = \frac{L^2}{<<4 (k + 1)>>}$.
  - slug: catch-up
    type: expression
    variables:
      b:
        oneOf:
          - 2
          - 3
      k:
        from: 2
        to: 4
      c:
        from: 1
        to: 4
    stem: |
      After $t$ hours, one colony has $<<b^c>> \times <<b>>^{t + n}$ cells and another has $<<b^k>>^t$ cells. Write the time $t$ when they are equal, in terms of $n$.
    answer: (n + <<c>>)/<<k - 1>>
    mistakes:
      - answer: n/<<k - 1>>
        name: Ignores the constant term
        feedback: Include the fixed amount as well as the part that changes.
    hints:
      - Write each as a single power of <<b>>.
    solution: |
      $<<b>>^{t + n + <<c>>} = <<b>>^{<<k>>t}$, so $n + <<c>> = <<(k - 1) t>>$ and $t = <<(n + c)/(k - 1)>>$.
