- slug: buoy
  grade: achieved
  type: number
  variables:
    a:
      from: 40
      to: 95
    A:
      from: 35
      to: 50
    B:
      from: 60
      to: 85
    result: a sin(A * pi / 180)/sin(B * pi / 180)
  constraints:
    - abs(a sin(B * pi / 180)/sin(A * pi / 180) - result) > 0.45
  stem: |
    Buoys $P$, $Q$ and $R$ form a triangle. Angle $P$ is <<A>>°, angle $Q$ is <<B>>° and $PR$ is <<a>> m. Find $QR$. Give your answer to one decimal place.
  unit: m
  answer: <<round(result, 4)>>
  tolerance: 0.15
  mistakes:
    - answer: <<round(a sin(B * pi / 180)/sin(A * pi / 180), 4)>>
      name: Pairs a side with the wrong angle
      feedback: Match each side with the angle opposite it.
  hints:
    - Use the sine rule.
  solution: |
    $QR = <<a>> \sin <<A>>^\circ \div \sin <<B>>^\circ \approx <<round(result, 1)>>$ m.
- slug: two-areas
  grade: excellence
  type: number
  variables:
    b:
      from: 14
      to: 22
    A:
      from: 25
      to: 40
    a:
      from: 9
      to: 16
    h: b sin(A * pi / 180)
    result: h sqrt(a^2 - h^2)
  constraints:
    - a > h + 2
    - a < b - 2
  stem: |
    Two different triangles $ABC$ have angle $A = <<A>>^\circ$, $AC = <<b>>$ cm and $BC = <<a>>$ cm. Find the difference between their areas. Give your answer to one decimal place.
  unit: cm²
  answer: <<round(result, 4)>>
  tolerance: 1%
  hints:
    - Draw one on top of the other.
  solution: |
    They differ by an isosceles triangle with equal sides of <<a>> cm and height $h = <<b>> \sin <<A>>^\circ$. Its area is $h\sqrt{<<a>>^2 - h^2} \approx <<round(result, 1)>>$ cm².
