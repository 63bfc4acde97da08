title: 'Practice: radians, arcs and sectors'
minutes: 10
ask: 5
questions:
  - slug: convert
    type: number
    variables:
      d:
        from: 20
        to: 340
        step: 5
      result: d pi/180
    constraints:
      - abs(d 180/pi - result) > 0.03
    stem: |
      Convert <<d>>° to radians, as a decimal. Give your answer to two decimal places.
    unit: radians
    answer: <<round(result, 5)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(d 180/pi, 5)>>
        name: Converts an angle the wrong way
        feedback: A full turn is only about 6.28 radians.
    hints:
      - 180° is $\pi$ radians.
    solution: |
      $<<d>> \times \frac{\pi}{180} \approx <<round(result, 2)>>$ radians.
  - slug: arc
    type: number
    variables:
      r:
        from: 35
        to: 65
      d:
        from: 80
        to: 130
        step: 5
      result: r d pi/180
    constraints:
      - abs(r d - result) > 1.2
    stem: |
      The tip of a wiper is <<r>> cm from its pivot. It turns through <<d>>°. How far does the tip travel? Give your answer to one decimal place.
    unit: cm
    answer: <<round(result, 4)>>
    tolerance: 0.4
    mistakes:
      - answer: <<round(r d, 4)>>
        name: Uses degrees in a radian formula
        feedback: Convert the angle to radians first.
    hints:
      - Convert to radians, then use $s = r\theta$.
    solution: |
      $<<r>> \times <<d>> \times \frac{\pi}{180} \approx <<round(result, 1)>>$ cm.
  - slug: sector
    type: number
    variables:
      r:
        from: 4
        to: 14
      k:
        from: 6
        to: 28
      t: decimal(k/10)
      result: r^2 t/2
    constraints:
      - abs(r^2 t - result) > 0.18
      - abs(r t - result) > 0.18
    stem: |
      A garden is a sector with radius <<r>> m. Its angle, in radians, is <<t>>. Find its area. Give your answer to one decimal place.
    unit: m²
    answer: <<round(result, 4)>>
    tolerance: 0.06
    mistakes:
      - answer: <<round(r^2 t, 4)>>
        name: Leaves out the half
        feedback: Check every part of the formula for the area of a sector.
      - answer: <<round(r t, 4)>>
        name: Confuses arc length and sector area
        feedback: That is a length, not an area.
    hints:
      - The angle is already in radians.
    solution: |
      $\frac{1}{2} \times <<r>>^2 \times <<t>> \approx <<round(result, 1)>>$ m².
