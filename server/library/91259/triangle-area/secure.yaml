- slug: reserve
  grade: achieved
  type: number
  variables:
    a:
      from: 30
      to: 70
    b:
      from: 25
      to: 60
    C:
      from: 50
      to: 130
    result: a b sin(C * pi / 180)/2
  constraints:
    - C != 90
    - abs(a b sin(C * pi / 180) - result) > 3
  stem: |
    Two sides of a triangular reserve are <<a>> m and <<b>> m, and meet at <<C>>°. Find its area. Give your answer to the nearest whole number.
  unit: m²
  answer: <<round(result, 3)>>
  tolerance: 1
  mistakes:
    - answer: <<round(a b sin(C * pi / 180), 3)>>
      name: Leaves out the half
      feedback: Check every part of the formula. A triangle is only part of a parallelogram.
  hints:
    - Use the area formula.
  solution: |
    $\frac{1}{2} \times <<a>> \times <<b>> \times \sin <<C>>^\circ \approx <<round(result, 0)>>$ m².
- slug: rhombus
  grade: merit
  type: number
  variables:
    K:
      from: 60
      to: 200
      step: 5
    C:
      from: 35
      to: 75
    result: 4 sqrt(K/sin(C * pi / 180))
  stem: |
    A rhombus has area <<K>> cm² and an angle of <<C>>°. Find its perimeter. Give your answer to one decimal place.
  unit: cm
  answer: <<round(result, 4)>>
  tolerance: 0.3
  hints:
    - Cut it into two triangles.
  solution: |
    It is two equal triangles, so $x^2 \sin <<C>>^\circ = <<K>>$ and $x \approx <<round(result/4, 3)>>$. The perimeter is <<round(result, 1)>> cm.
