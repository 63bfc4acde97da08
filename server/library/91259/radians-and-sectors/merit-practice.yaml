title: 'Practice: segments and chords'
minutes: 15
ask: 5
questions:
  - slug: segment
    type: number
    variables:
      r:
        from: 8
        to: 20
      d:
        from: 70
        to: 150
        step: 5
      t: d pi/180
      result: r^2 (t - sin(t))/2
    constraints:
      - abs(r^2 t/2 - result) > 0.04 result
    stem: |
      A chord makes an angle of <<d>>° at the centre of a circle of radius <<r>> cm. Find the area of the smaller segment. Give your answer to one decimal place.
    unit: cm²
    answer: <<round(result, 4)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(r^2 t/2, 4)>>
        name: Gives the sector instead of the segment
        feedback: Part of the sector is a triangle that you do not want.
    hints:
      - Subtract the triangle from the sector.
    solution: |
      $\theta \approx <<round(t, 4)>>$ radians. The sector is <<round(r^2 t/2, 2)>> cm² and the triangle is <<round(r^2 sin(t)/2, 2)>> cm². The difference is about <<round(result, 1)>> cm².
  - slug: edging
    type: number
    variables:
      r:
        from: 4
        to: 9
      s:
        from: 5
        to: 18
      result: r s/2
    constraints:
      - s < 3 r
      - abs(r (2 r + s)/2 - result) > 0.75
    stem: |
      A flower bed is a sector of radius <<r>> m. Its whole perimeter is <<2 r + s>> m. Find its area. Give your answer to one decimal place.
    unit: m²
    answer: <<round(result, 4)>>
    tolerance: 0.25
    mistakes:
      - answer: <<round(r (2 r + s)/2, 4)>>
        name: Leaves the radii out of a perimeter
        feedback: The perimeter includes two straight edges.
    hints:
      - Find the arc, then the angle.
    solution: |
      The arc is $<<2 r + s>> - <<2 r>> = <<s>>$ m, so $\theta = <<s/r>>$. The area is $\frac{1}{2} \times <<r>>^2 \times <<s/r>> = <<round(result, 1)>>$ m².
  - slug: bend
    type: number
    variables:
      r:
        from: 40
        to: 80
        step: 5
      c:
        from: 50
        to: 120
        step: 5
      t: arccos(1 - c^2/(2 r^2))
      result: r t
    constraints:
      - c < 1.8 r
      - c > r
      - abs(r t 180/pi - result) > 1.5
    stem: |
      A bend in a cycle trail is an arc of radius <<r>> m, less than a semicircle. Its ends are <<c>> m apart in a straight line. Find the length of the bend. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.5
    mistakes:
      - answer: <<round(r t 180/pi, 4)>>
        name: Uses degrees in a radian formula
        feedback: Convert the angle to radians first.
    hints:
      - Use the cosine rule to find the angle at the centre.
    solution: |
      $\cos\theta = \dfrac{<<r>>^2 + <<r>>^2 - <<c>>^2}{2 \times <<r>>^2}$, so $\theta \approx <<round(t, 4)>>$ radians. The arc is $<<r>>\theta \approx <<round(result, 1)>>$ m.
