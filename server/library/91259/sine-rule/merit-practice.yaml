title: 'Practice: chains with the sine rule'
minutes: 15
ask: 5
questions:
  - slug: river
    type: number
    variables:
      d:
        from: 40
        to: 90
        step: 5
      A:
        from: 50
        to: 75
      B:
        from: 35
        to: 60
      result: d sin(A * pi / 180) sin(B * pi / 180)/sin((A + B) * pi / 180)
    constraints:
      - abs(d sin(B * pi / 180)/sin((A + B) * pi / 180) - result) > 0.9
    stem: |
      Pegs $A$ and $B$ are <<d>> m apart on one bank of a river with straight, parallel banks. Tree $C$ is on the other bank. Angle $CAB$ is <<A>>° and angle $CBA$ is <<B>>°. Find the river's width. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.3
    mistakes:
      - answer: <<round(d sin(B * pi / 180)/sin((A + B) * pi / 180), 4)>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Find angle $C$, then $AC$.
      - The width is at right angles to the bank.
    solution: |
      $C = <<180 - A - B>>^\circ$, so $AC = \dfrac{<<d>> \sin <<B>>^\circ}{\sin <<180 - A - B>>^\circ} \approx <<round(result/sin(A * pi / 180), 2)>>$. The width is $AC \sin <<A>>^\circ \approx <<round(result, 1)>>$ m.
  - slug: area-from-angles
    type: number
    variables:
      d:
        from: 20
        to: 45
      A:
        from: 40
        to: 70
      B:
        from: 45
        to: 80
      result: d^2 sin(A * pi / 180) sin(B * pi / 180)/(2 sin((A + B) * pi / 180))
    constraints:
      - abs(d^2 sin(A * pi / 180) sin(B * pi / 180)/sin((A + B) * pi / 180) - result) > 0.04 result
    stem: |
      A plot $ABC$ has $AB = <<d>>$ m, angle $A = <<A>>^\circ$ and angle $B = <<B>>^\circ$. Find its area. Give your answer to the nearest whole number.
    unit: m²
    answer: <<round(result, 3)>>
    tolerance: 1%
    mistakes:
      - answer: <<round(d^2 sin(A * pi / 180) sin(B * pi / 180)/sin((A + B) * pi / 180), 3)>>
        name: Leaves out the half
        feedback: Check every part of the formula. A triangle is only part of a parallelogram.
    hints:
      - You need a second side before you can use the area formula.
    solution: |
      $C = <<180 - A - B>>^\circ$, so $AC = \dfrac{<<d>> \sin <<B>>^\circ}{\sin <<180 - A - B>>^\circ} \approx <<round(d sin(B * pi / 180)/sin((A + B) * pi / 180), 2)>>$. The area is $\frac{1}{2} \times <<d>> \times AC \times \sin <<A>>^\circ \approx <<round(result, 0)>>$ m².
  - slug: third-angle
    type: number
    variables:
      a:
        from: 7
        to: 11
      b:
        from: 12
        to: 17
      A:
        from: 22
        to: 35
      s: b sin(A * pi / 180)/a
      result: (arcsin(s) * 180 / pi) - A
    constraints:
      - s < 0.92
      - (arcsin(s) * 180 / pi) - A > 8
      - abs(180 - A - (arcsin(s) * 180 / pi) - result) > 0.9
    stem: |
      In triangle $ABC$, angle $A$ is <<A>>°, $BC$ is <<a>> cm and $AC$ is <<b>> cm. Angle $B$ is obtuse. Find angle $C$. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.3
    mistakes:
      - answer: <<round(180 - A - (arcsin(s) * 180 / pi), 4)>>
        name: Gives the acute angle instead of the obtuse one
        feedback: Two angles between 0° and 180° have this sine. Which one fits?
    hints:
      - Find angle $B$ first, and make sure that it is obtuse.
    solution: |
      $\sin B = \dfrac{<<b>> \sin <<A>>^\circ}{<<a>>}$, and the obtuse solution is <<round(180 - (arcsin(s) * 180 / pi), 1)>>°. The angles add to 180°, so $C \approx <<round(result, 1)>>^\circ$.
