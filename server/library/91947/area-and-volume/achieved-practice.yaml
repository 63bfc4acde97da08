title: 'Practice: measuring solids'
minutes: 10
ask: 5
questions:
  - slug: cylinder
    type: number
    variables:
      d:
        from: 6
        to: 20
        step: 2
      h:
        from: 8
        to: 25
      result: pi d^2 h/4
    constraints:
      - abs(pi d^2 h - result) > 0.04 result
    stem: |
      A cylinder has diameter <<d>> cm and height <<h>> cm. Find its volume. Give your answer to the nearest whole number.
    unit: cm³
    answer: <<round(result, 3)>>
    tolerance: 0.5%
    mistakes:
      - answer: <<round(pi d^2 h, 3)>>
        name: Uses the diameter as the radius
        feedback: The formula needs the distance from the centre to the edge.
    hints:
      - Find the radius, then use $\pi r^2 h$.
    solution: |
      $\pi \times <<d/2>>^2 \times <<h>> \approx <<round(result, 0)>>$ cm³.
  - slug: box-surface
    type: number
    variables:
      a:
        from: 8
        to: 20
      b:
        from: 4
        to: 7
      h:
        from: 3
        to: 9
      result: 2 (a b + a h + b h)
    constraints:
      - a b + a h + b h != result
    stem: |
      A closed box measures <<a>> cm by <<b>> cm by <<h>> cm. Find its surface area.
    unit: cm²
    answer: <<result>>
    mistakes:
      - answer: <<a b + a h + b h>>
        name: Leaves out a face
        feedback: List every outside surface, and check that you counted each one.
    hints:
      - The faces come in three pairs.
    solution: |
      $2(<<a b>> + <<a h>> + <<b h>>) = <<result>>$ cm².
  - slug: pyramid
    type: number
    variables:
      a:
        from: 4
        to: 14
      h:
        from: 6
        to: 21
        step: 3
      result: a^2 h/3
    constraints:
      - a^2 h != result
    stem: |
      A pyramid has a square base of side <<a>> cm and a vertical height of <<h>> cm. Find its volume.
    unit: cm³
    answer: <<result>>
    mistakes:
      - answer: <<a^2 h>>
        name: Leaves out the one third
        feedback: A solid that narrows to a point holds less than a prism.
    hints:
      - Compare it with a prism of the same base and height.
    solution: |
      $\frac{1}{3} \times <<a>>^2 \times <<h>> = <<result>>$ cm³.
