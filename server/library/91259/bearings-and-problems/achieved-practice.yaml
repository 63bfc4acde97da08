title: 'Practice: working with bearings'
minutes: 10
ask: 5
questions:
  - slug: back-bearing
    type: number
    variables:
      b:
        from: 100
        to: 175
      result: b + 180
    constraints:
      - 360 - b != result
    stem: |
      The bearing of a hut from a trig station is <<b>>°. Find the bearing of the trig station from the hut.
    unit: °
    answer: <<result>>
    mistakes:
      - answer: <<360 - b>>
        name: Measures a bearing anticlockwise
        feedback: Draw north at the starting point, and turn clockwise.
    hints:
      - The way back is a half turn.
    solution: |
      $<<b>> + 180 = <<result>>$, so the bearing is <<result>>°.
  - slug: two-boats
    type: number
    variables:
      a:
        from: 6
        to: 15
      b:
        from: 8
        to: 18
      p:
        from: 20
        to: 70
        step: 5
      q:
        from: 100
        to: 150
        step: 5
      result: sqrt(a^2 + b^2 - 2 a b cos((q - p) * pi / 180))
    constraints:
      - q - p != 90
      - abs(sqrt(a^2 + b^2 - 2 a b cos(q * pi / 180)) - result) > 0.3
    stem: |
      Two boats leave a buoy together. One sails <<a>> km on a bearing of 0<<p>>°, and the other sails <<b>> km on <<q>>°. How far apart are they? Give your answer to one decimal place.
    unit: km
    answer: <<round(result, 4)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(sqrt(a^2 + b^2 - 2 a b cos(q * pi / 180)), 4)>>
        name: Uses a bearing as the angle in the triangle
        feedback: Draw the north lines, and find the angle between the two sides.
    hints:
      - Subtract the bearings to find the angle between the courses.
    solution: |
      The angle is <<q - p>>°, so the distance is $\sqrt{<<a>>^2 + <<b>>^2 - <<2 a b>>\cos <<q - p>>^\circ} \approx <<round(result, 1)>>$ km.
  - slug: search-area
    type: number
    variables:
      a:
        from: 3
        to: 9
      b:
        from: 4
        to: 10
      p:
        from: 320
        to: 350
        step: 5
      q:
        from: 15
        to: 45
        step: 5
      result: a b sin((360 - p + q) * pi / 180)/2
    constraints:
      - abs(a b sin(q * pi / 180)/2 - result) > 0.18
    stem: |
      A triangular search area has one corner at a base. The others are <<a>> km away on a bearing of <<p>>°, and <<b>> km away on 0<<q>>°. Find its area. Give your answer to one decimal place.
    unit: km²
    answer: <<round(result, 4)>>
    tolerance: 0.06
    mistakes:
      - answer: <<round(a b sin(q * pi / 180)/2, 4)>>
        name: Uses a bearing as the angle in the triangle
        feedback: Draw the north lines, and find the angle between the two sides.
    hints:
      - The two directions lie either side of north.
    solution: |
      The angle is $<<360 - p>> + <<q>> = <<360 - p + q>>^\circ$. The area is $\frac{1}{2} \times <<a>> \times <<b>> \times \sin <<360 - p + q>>^\circ \approx <<round(result, 1)>>$ km².
  - slug: choose-rule
    type: choice
    variables:
      a:
        from: 4
        to: 9
      b:
        from: 10
        to: 15
      C:
        from: 40
        to: 80
        step: 5
    stem: |
      Two straight roads leave a town at <<C>>° to each other. One farm is <<a>> km along the first, and another is <<b>> km along the second. Which rule gives the distance between the farms in one step?
    options:
      - The cosine rule
      - The sine rule
      - Pythagoras' theorem
      - The arc length formula
    answer: 1
    mistakes:
      - answer: 3
        name: Uses a right-angle rule without a right angle
        feedback: This triangle has no right angle. Use a rule that works in any triangle.
    hints:
      - Do you know a side and the angle opposite it?
    solution: |
      You know two sides and the included angle. There is no opposite pair and no right angle, so use the cosine rule.
