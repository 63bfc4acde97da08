title: 'Practice: two sides and an angle'
minutes: 10
ask: 5
questions:
  - slug: sail
    type: number
    variables:
      a:
        from: 5
        to: 9
      b:
        from: 3
        to: 8
      C:
        from: 40
        to: 75
      result: a b sin(C * pi / 180)/2
    constraints:
      - a > b
      - abs(a b sin(C * pi / 180) - result) > 0.18
    stem: |
      A triangular shade sail has sides of <<a>> m and <<b>> m, with an angle of <<C>>° between them. Find its area. Give your answer to one decimal place. The diagram is not to scale.

      ```figure
      kind: diagram
      alt: A triangle with two sides and the included angle given. Not to scale.
      polygons: [ { corners: [ [ 0, 0 ], [ 8, 0 ], [ 3.5, 5 ] ], sides: [ <<a>> m, null, <<b>> m ] } ]
      angles: [ { at: [ 0, 0 ], from: [ 8, 0 ], to: [ 3.5, 5 ], label: <<C>>° } ]
      ```
    unit: m²
    answer: <<round(result, 4)>>
    tolerance: 0.06
    mistakes:
      - answer: <<round(a b sin(C * pi / 180), 4)>>
        name: Leaves out the half
        feedback: Check every part of the formula. A triangle is only part of a parallelogram.
    hints:
      - Use $\frac{1}{2}ab\sin C$.
    solution: |
      $\frac{1}{2} \times <<a>> \times <<b>> \times \sin <<C>>^\circ \approx <<round(result, 1)>>$ m².
  - slug: obtuse
    type: number
    variables:
      a:
        from: 8
        to: 20
      b:
        from: 8
        to: 20
      C:
        from: 105
        to: 150
      result: a b sin(C * pi / 180)/2
    constraints:
      - abs(a b/2 - result) > 0.6
    stem: |
      In triangle $PQR$, $PQ$ is <<a>> cm, $QR$ is <<b>> cm and angle $Q$ is <<C>>°. Find its area. Give your answer to one decimal place.
    unit: cm²
    answer: <<round(result, 4)>>
    tolerance: 0.2
    mistakes:
      - answer: <<round(a b/2, 4)>>
        name: Uses a right-angle rule without a right angle
        feedback: This triangle has no right angle. Use a rule that works in any triangle.
    hints:
      - The formula works for obtuse angles too.
    solution: |
      $Q$ is between the sides, so the area is $\frac{1}{2} \times <<a>> \times <<b>> \times \sin <<C>>^\circ \approx <<round(result, 1)>>$ cm².
  - slug: equilateral
    type: number
    variables:
      a:
        from: 6
        to: 30
      result: a^2 sin(60 * pi / 180)/2
    constraints:
      - abs(a^2/2 - result) > 0.6
    stem: |
      A tile is an equilateral triangle with sides of <<a>> cm. Find its area. Give your answer to one decimal place.
    unit: cm²
    answer: <<round(result, 4)>>
    tolerance: 0.2
    mistakes:
      - answer: <<round(a^2/2, 4)>>
        name: Uses a right-angle rule without a right angle
        feedback: This triangle has no right angle. Use a rule that works in any triangle.
    hints:
      - What is each angle of an equilateral triangle?
    solution: |
      Each angle is 60°, so the area is $\frac{1}{2} \times <<a>>^2 \times \sin 60^\circ \approx <<round(result, 1)>>$ cm².
