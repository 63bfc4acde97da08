title: 'Practice: choosing and linking rules'
minutes: 15
ask: 5
questions:
  - slug: area-three-sides
    type: number
    variables:
      a:
        from: 9
        to: 15
      b:
        from: 10
        to: 16
      c:
        from: 11
        to: 18
      A: (arccos((b^2 + c^2 - a^2)/(2 b c)) * 180 / pi)
      result: b c sin(A * pi / 180)/2
    constraints:
      - abs(b c sin(A * pi / 180) - result) > 0.04 result
    stem: |
      A triangular garden has sides of <<a>> m, <<b>> m and <<c>> m. Find its area. Give your answer to one decimal place.
    unit: m²
    answer: <<round(result, 4)>>
    tolerance: 1%
    mistakes:
      - answer: <<round(b c sin(A * pi / 180), 4)>>
        name: Leaves out the half
        feedback: Check every part of the formula. A triangle is only part of a parallelogram.
    hints:
      - Find any angle first.
    solution: |
      Opposite the <<a>> m side, $\cos A = \frac{<<b^2 + c^2 - a^2>>}{<<2 b c>>}$, so $A \approx <<round(A, 2)>>^\circ$. The area is $\frac{1}{2} \times <<b>> \times <<c>> \times \sin A \approx <<round(result, 1)>>$ m².
  - slug: quadrilateral
    type: number
    variables:
      a:
        from: 25
        to: 35
      b:
        from: 18
        to: 24
      c:
        from: 22
        to: 30
      d:
        from: 20
        to: 28
      A:
        from: 65
        to: 85
      s: a^2 + b^2 - 2 a b cos(A * pi / 180)
      result: (arccos((c^2 + d^2 - s)/(2 c d)) * 180 / pi)
    constraints:
      - abs(180 - A - result) > 1.2
    stem: |
      In quadrilateral $ABCD$, $AB = <<a>>$ m, $AD = <<b>>$ m, $BC = <<c>>$ m, $CD = <<d>>$ m and angle $A = <<A>>^\circ$. Find angle $BCD$, which is less than 180°. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.4
    mistakes:
      - answer: <<round(180 - A, 4)>>
        name: Assumes opposite angles add to 180°
        feedback: That needs all four corners on a circle. Use the diagonal instead.
    hints:
      - Find $BD^2$ from triangle $ABD$.
    solution: |
      $BD^2 = <<a>>^2 + <<b>>^2 - <<2 a b>>\cos <<A>>^\circ \approx <<round(s, 2)>>$. Then $\cos C = \dfrac{<<c>>^2 + <<d>>^2 - <<round(s, 2)>>}{<<2 c d>>}$, so $C \approx <<round(result, 1)>>^\circ$.
  - slug: detour
    type: number
    variables:
      b:
        from: 200
        to: 500
        step: 20
      c:
        from: 300
        to: 600
        step: 20
      A:
        from: 70
        to: 125
      s: sqrt(b^2 + c^2 - 2 b c cos(A * pi / 180))
      result: b + c - s
    constraints:
      - abs(s - result) > 4.5
    stem: |
      A path round a wetland has two straight parts, <<b>> m and <<c>> m long, with an angle of <<A>>° between them. A straight boardwalk will join its ends. How much shorter will the walk be? Give your answer to the nearest whole number.
    unit: m
    answer: <<round(result, 3)>>
    tolerance: 1.5
    mistakes:
      - answer: <<round(s, 3)>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Find the boardwalk's length, then compare.
    solution: |
      The boardwalk is $\sqrt{<<b>>^2 + <<c>>^2 - 2(<<b>>)(<<c>>)\cos <<A>>^\circ} \approx <<round(s, 1)>>$ m. The path is <<b + c>> m, so the saving is about <<round(result, 0)>> m.
  - slug: plan
    type: ordering
    stem: |
      In convex quadrilateral $ABCD$, you know all four sides and angle $A$. Put these steps for finding its area in order.
    order:
      - Use the cosine rule to find $BD$.
      - Use the cosine rule to find angle $C$.
      - Find the area of triangle $BCD$ from angle $C$.
      - Add the areas of the two triangles.
    hints:
      - Which step needs only what you are given?
    solution: |
      Angle $A$ gives $BD$. Three sides then give angle $C$, which gives the area of $BCD$. Adding the area of $ABD$ comes last.
