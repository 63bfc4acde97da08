title: 'Practice: working backwards from an area'
minutes: 15
ask: 5
questions:
  - slug: find-side
    type: number
    variables:
      K:
        from: 60
        to: 140
        step: 5
      a:
        from: 12
        to: 20
      C:
        from: 40
        to: 80
      result: 2 K/(a sin(C * pi / 180))
    constraints:
      - abs(K/(a sin(C * pi / 180)) - result) > 0.3
    stem: |
      A triangular lawn $ABC$ has area <<K>> m². $AB$ is <<a>> m and angle $A$ is <<C>>°. Find $AC$. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(K/(a sin(C * pi / 180)), 4)>>
        name: Loses the half when rearranging
        feedback: Put your answer back into the area formula, including its half.
    hints:
      - Substitute into the area formula, then rearrange.
    solution: |
      $<<K>> = \frac{1}{2} \times <<a>> \times AC \times \sin <<C>>^\circ$, so $AC = \frac{<<2 K>>}{<<a>> \sin <<C>>^\circ} \approx <<round(result, 1)>>$ m.
  - slug: find-angle
    type: number
    variables:
      a:
        from: 9
        to: 16
      b:
        from: 8
        to: 14
      K:
        from: 25
        to: 80
      s: 2 K/(a b)
      result: 180 - (arcsin(s) * 180 / pi)
    constraints:
      - s > 0.4
      - s < 0.9
      - abs((arcsin(s) * 180 / pi) - result) > 0.9
    stem: |
      A triangle has area <<K>> cm². Two of its sides are <<a>> cm and <<b>> cm, and the angle between them is obtuse. Find that angle. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.3
    mistakes:
      - answer: <<round((arcsin(s) * 180 / pi), 4)>>
        name: Gives the acute angle instead of the obtuse one
        feedback: Two angles between 0° and 180° have this sine. Which one fits?
    hints:
      - Find $\sin C$, then think about which angle is wanted.
    solution: |
      $\sin C = \frac{<<2 K>>}{<<a>> \times <<b>>}$. The acute angle with this sine is <<round((arcsin(s) * 180 / pi), 1)>>°. Subtracting from 180° gives <<round(result, 1)>>°.
  - slug: deck
    type: number
    variables:
      n:
        oneOf:
          - 5
          - 6
          - 8
          - 9
          - 10
          - 12
      r:
        from: 2
        to: 7
      result: n r^2 sin((360/n) * pi / 180)/2
    constraints:
      - abs(r^2 sin((360/n) * pi / 180)/2 - result) > 0.04 result
    stem: |
      A deck is a regular polygon with <<n>> sides. Each corner is <<r>> m from the centre. Find its area. Give your answer to one decimal place.
    unit: m²
    answer: <<round(result, 4)>>
    tolerance: 1%
    mistakes:
      - answer: <<round(r^2 sin((360/n) * pi / 180)/2, 4)>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Join each corner to the centre.
    solution: |
      There are <<n>> triangles, each with a centre angle of <<360/n>>°. The area is $<<n>> \times \frac{1}{2} \times <<r>>^2 \times \sin <<360/n>>^\circ \approx <<round(result, 1)>>$ m².
