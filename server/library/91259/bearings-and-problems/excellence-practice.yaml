title: 'Practice: planning a solution'
minutes: 15
ask: 5
questions:
  - slug: intercept
    type: number
    variables:
      u:
        from: 8
        to: 16
      v:
        from: 22
        to: 32
      p:
        from: 40
        to: 80
        step: 5
      result: 180 - (arcsin(u sin(p * pi / 180)/v) * 180 / pi)
    constraints:
      - abs((arcsin(u sin(p * pi / 180)/v) * 180 / pi) - result) > 3
    stem: |
      A ship is due south of a launch, and is sailing on a bearing of <<180 - p>>° at <<u>> km/h. The launch travels at <<v>> km/h. What steady bearing should the launch take to meet the ship? Give your answer to the nearest whole number.
    unit: °
    answer: <<round(result, 3)>>
    tolerance: 1
    mistakes:
      - answer: <<round((arcsin(u sin(p * pi / 180)/v) * 180 / pi), 3)>>
        name: Gives an angle in the triangle as the bearing
        feedback: Measure clockwise from north to the course.
    hints:
      - After $t$ hours, two sides are $<<u t>>$ and $<<v t>>$.
    solution: |
      The angle at the ship's start is <<180 - p>>°. By the sine rule, $\sin\theta = \dfrac{<<u>>t \sin <<180 - p>>^\circ}{<<v>>t}$, so $\theta \approx <<round(180 - result, 1)>>^\circ$. This is east of due south, so subtract it from 180° to get <<round(result, 0)>>°.
  - slug: tower
    type: number
    variables:
      d:
        from: 80
        to: 200
        step: 10
      a:
        from: 15
        to: 25
      b:
        from: 28
        to: 40
      C:
        from: 50
        to: 80
        step: 5
      p: 1/tan(a * pi / 180)
      q: 1/tan(b * pi / 180)
      k: p^2 + q^2 - 2 p q cos(C * pi / 180)
      result: d/sqrt(k)
    constraints:
      - abs(d/sqrt(p^2 + q^2) - result) > 0.04 result
    stem: |
      From the foot of a tower on level ground, $A$ is due north and $B$ is on a bearing of 0<<C>>°. $A$ and $B$ are <<d>> m apart. The angle of elevation of the top is <<a>>° from $A$ and <<b>>° from $B$. Find the tower's height. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 1%
    mistakes:
      - answer: <<round(d/sqrt(p^2 + q^2), 4)>>
        name: Uses a right-angle rule without a right angle
        feedback: This triangle has no right angle. Use a rule that works in any triangle.
    hints:
      - Write both ground distances in terms of the height $h$.
      - Use the cosine rule in the triangle on the ground.
    solution: |
      The ground distances are $\frac{h}{\tan <<a>>^\circ} \approx <<round(p, 3)>>h$ and $\frac{h}{\tan <<b>>^\circ} \approx <<round(q, 3)>>h$, with <<C>>° between them. The cosine rule gives $<<d>>^2 \approx <<round(k, 3)>>h^2$, so $h \approx <<round(result, 1)>>$ m.
  - slug: radio-range
    type: number
    variables:
      u:
        from: 12
        to: 20
      v:
        from: 14
        to: 26
      p:
        from: 20
        to: 60
        step: 5
      q:
        from: 100
        to: 140
        step: 5
      R:
        from: 20
        to: 40
        step: 5
      k: sqrt(u^2 + v^2 - 2 u v cos((q - p) * pi / 180))
      result: 60 R/k
    constraints:
      - abs(60 R/(u + v) - result) > 3
    stem: |
      Two boats leave a wharf together. One travels on a bearing of 0<<p>>° at <<u>> km/h, and the other on <<q>>° at <<v>> km/h. Their radios reach <<R>> km. After how many minutes do they lose contact? Give your answer to the nearest whole number.
    unit: minutes
    answer: <<round(result, 3)>>
    tolerance: 1
    mistakes:
      - answer: <<round(60 R/(u + v), 3)>>
        name: Adds distances that are not in a straight line
        feedback: The boats are not travelling in opposite directions.
    hints:
      - Write their distance apart after $t$ hours.
    solution: |
      $d^2 = t^2(<<u>>^2 + <<v>>^2 - <<2 u v>>\cos <<q - p>>^\circ)$, so $d \approx <<round(k, 3)>>t$. This reaches <<R>> after <<round(R/k, 3)>> hours, or about <<round(result, 0)>> minutes.
