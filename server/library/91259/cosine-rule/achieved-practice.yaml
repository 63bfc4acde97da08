title: 'Practice: sides and angles without a pair'
minutes: 10
ask: 5
questions:
  - slug: side
    type: number
    variables:
      b:
        from: 5
        to: 12
      c:
        from: 6
        to: 14
      A:
        from: 40
        to: 80
      result: sqrt(b^2 + c^2 - 2 b c cos(A * pi / 180))
    constraints:
      - c > b
      - abs(b^2 + c^2 - 2 b c cos(A * pi / 180) - result) > 0.18
      - abs(sqrt(b^2 + c^2) - result) > 0.18
    stem: |
      Two straight tracks of <<b>> km and <<c>> km leave a hut at <<A>>° to each other. How far apart are their ends? Give your answer to one decimal place. The diagram is not to scale.

      ```figure
      kind: diagram
      alt: A triangle with two sides and the included angle given. Not to scale.
      polygons: [ { corners: [ [ 0, 0 ], [ 9, 0 ], [ 4.02, 5.73 ] ], sides: [ <<c>> km, "?", <<b>> km ] } ]
      angles: [ { at: [ 0, 0 ], from: [ 9, 0 ], to: [ 4.02, 5.73 ], label: <<A>>° } ]
      ```
    unit: km
    answer: <<round(result, 4)>>
    tolerance: 0.06
    mistakes:
      - answer: <<round(b^2 + c^2 - 2 b c cos(A * pi / 180), 4)>>
        name: Forgets the square root
        feedback: That is the square of the length.
      - answer: <<round(sqrt(b^2 + c^2), 4)>>
        name: Uses a right-angle rule without a right angle
        feedback: This triangle has no right angle. Use a rule that works in any triangle.
    hints:
      - You have two sides and the angle between them.
    solution: |
      $a^2 = <<b>>^2 + <<c>>^2 - 2(<<b>>)(<<c>>)\cos <<A>>^\circ \approx <<round(result^2, 2)>>$, so $a \approx <<round(result, 1)>>$ km.
  - slug: angle
    type: number
    variables:
      a:
        from: 6
        to: 14
      b:
        from: 7
        to: 13
      c:
        from: 8
        to: 14
      result: (arccos((b^2 + c^2 - a^2)/(2 b c)) * 180 / pi)
    constraints:
      - distinct(a, b, c)
      - a + b > c
      - abs(180 - result - result) > 0.9
    stem: |
      In triangle $ABC$, $BC$ is <<a>> cm, $AC$ is <<b>> cm and $AB$ is <<c>> cm. Find angle $A$. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.3
    mistakes:
      - answer: <<round(180 - result, 4)>>
        name: Makes a sign error in the cosine rule
        feedback: Check which term is subtracted, and keep any negative sign.
    hints:
      - Subtract the square of the side opposite $A$.
    solution: |
      $\cos A = \dfrac{<<b>>^2 + <<c>>^2 - <<a>>^2}{2 \times <<b>> \times <<c>>}$, so $A \approx <<round(result, 1)>>^\circ$.
  - slug: obtuse-side
    type: number
    variables:
      b:
        from: 10
        to: 25
      c:
        from: 12
        to: 30
      A:
        from: 102
        to: 145
      result: sqrt(b^2 + c^2 - 2 b c cos(A * pi / 180))
    constraints:
      - abs(sqrt(b^2 + c^2 + 2 b c cos(A * pi / 180)) - result) > 0.3
    stem: |
      Two walls, <<b>> m and <<c>> m long, meet at <<A>>°. Find the distance between their far ends. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(sqrt(b^2 + c^2 + 2 b c cos(A * pi / 180)), 4)>>
        name: Makes a sign error in the cosine rule
        feedback: Check which term is subtracted, and keep any negative sign.
    hints:
      - The cosine of an obtuse angle is negative.
    solution: |
      $\sqrt{<<b>>^2 + <<c>>^2 - 2(<<b>>)(<<c>>)\cos <<A>>^\circ} \approx <<round(result, 1)>>$ m.
