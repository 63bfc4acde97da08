title: 'Practice: reasoning about area'
minutes: 15
ask: 5
questions:
  - slug: fair-fence
    type: expression
    variables:
      b:
        from: 40
        to: 90
        step: 10
      c:
        from: 30
        to: 80
        step: 10
      k:
        oneOf:
          - 2
          - 4
          - 5
    stem: |
      In triangle $ABC$, $AB$ is <<b>> m and $AC$ is <<c>> m. A fence joins $D$ on $AB$ to $E$ on $AC$, so that triangle $ADE$ has $\frac{1}{<<k>>}$ of the whole area. If $AD$ is $x$ metres, write $AE$ in terms of $x$.
    answer: <<b c/k>>/x
    mistakes:
      - answer: <<c/k>>
        name: Scales area like length
        feedback: The area depends on both sides at the shared corner.
    hints:
      - Write both areas using angle $A$.
    solution: |
      $\frac{1}{2}x \times AE \sin A = \frac{1}{<<k>>} \times \frac{1}{2}(<<b>>)(<<c>>)\sin A$. Cancelling gives $AE = \frac{<<b c/k>>}{x}$.
  - slug: percentage-change
    type: number
    variables:
      p:
        from: 30
        to: 80
        step: 10
      q:
        from: 10
        to: 20
        step: 5
      result: decimal(p - q - p q/100)
    constraints:
      - p - q != result
    stem: |
      One side of a triangle grows by <<p>>% and another shrinks by <<q>>%. The angle between them changes from $\theta$ to $180^\circ - \theta$. By exactly what percentage does the area grow?
    unit: '%'
    answer: <<result>>
    mistakes:
      - answer: <<p - q>>
        name: Adds percentage changes
        feedback: The sides are multiplied together, so work with multipliers.
    hints:
      - How does $\sin(180^\circ - \theta)$ compare with $\sin\theta$?
    solution: |
      The sine is unchanged. So the area is multiplied by $<<decimal(1 + p/100)>> \times <<decimal(1 - q/100)>>$, which is growth of <<result>>%.
  - slug: range-of-angles
    type: number
    variables:
      p:
        from: 40
        to: 90
        step: 2
      result: 180 - (arcsin(p/100) * 180 / pi)
    constraints:
      - abs((arcsin(p/100) * 180 / pi) - result) > 0.45
    stem: |
      Two rods of fixed length are hinged, and form two sides of a triangle. Find the largest hinge angle at which the triangle has at least <<p>>% of its greatest possible area. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.15
    mistakes:
      - answer: <<round((arcsin(p/100) * 180 / pi), 4)>>
        name: Gives the acute angle instead of the obtuse one
        feedback: Two angles between 0° and 180° have this sine. Which one fits?
    hints:
      - The greatest area is $\frac{1}{2}ab$. What fraction of it is $\frac{1}{2}ab\sin C$?
    solution: |
      You need $\sin C \ge <<decimal(p/100)>>$. This holds from <<round((arcsin(p/100) * 180 / pi), 1)>>° up to 180° minus that angle, which is <<round(result, 1)>>°.
