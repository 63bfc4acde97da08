title: 'Practice: journeys with a turn'
minutes: 15
ask: 5
questions:
  - slug: two-legs
    type: number
    variables:
      a:
        from: 4
        to: 12
      b:
        from: 5
        to: 14
      p:
        from: 30
        to: 70
        step: 5
      q:
        from: 100
        to: 140
        step: 5
      B: 180 + p - q
      result: sqrt(a^2 + b^2 - 2 a b cos(B * pi / 180))
    constraints:
      - B > 95
      - abs(sqrt(a^2 + b^2 - 2 a b cos((q - p) * pi / 180)) - result) > 0.3
    stem: |
      A tramper walks <<a>> km on a bearing of 0<<p>>°, then <<b>> km on <<q>>°. How far is she from her start? Give your answer to one decimal place.
    unit: km
    answer: <<round(result, 4)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(sqrt(a^2 + b^2 - 2 a b cos((q - p) * pi / 180)), 4)>>
        name: Uses the turn as the angle in the triangle
        feedback: The change of direction is outside the triangle. Use the bearing back to the start.
    hints:
      - At the turn, what is the bearing back to the start?
    solution: |
      The back bearing is <<p + 180>>°, so the inside angle is <<B>>°. The distance is $\sqrt{<<a>>^2 + <<b>>^2 - <<2 a b>>\cos <<B>>^\circ} \approx <<round(result, 1)>>$ km.
  - slug: way-home
    type: number
    variables:
      a:
        from: 10
        to: 20
      b:
        from: 10
        to: 22
      p:
        from: 30
        to: 70
        step: 5
      q:
        from: 100
        to: 140
        step: 5
      B: 180 + p - q
      d: sqrt(a^2 + b^2 - 2 a b cos(B * pi / 180))
      A: (arcsin(b sin(B * pi / 180)/d) * 180 / pi)
      result: p + A + 180
    constraints:
      - B > 95
      - abs(p + A - result) > 3
    stem: |
      A yacht sails <<a>> km on a bearing of 0<<p>>°, then <<b>> km on <<q>>°. On what bearing must it sail to return straight to its start? Give your answer to the nearest whole number.
    unit: °
    answer: <<round(result, 3)>>
    tolerance: 1
    mistakes:
      - answer: <<round(p + A, 3)>>
        name: Gives the reverse bearing
        feedback: Check which end of the line you are starting from.
    hints:
      - Find the angle at the turn, then the distance home.
      - Find the angle at the start, and turn it into a bearing.
    solution: |
      The inside angle is <<B>>°, and the cosine rule gives <<round(d, 2)>> km. At the start, $\sin A = <<b>> \sin <<B>>^\circ \div <<round(d, 2)>>$, so $A \approx <<round(A, 1)>>^\circ$. Add <<p>>° for the bearing out, and 180° for the way home: <<round(result, 0)>>°.
  - slug: smoke
    type: number
    variables:
      d:
        from: 8
        to: 20
      p:
        from: 25
        to: 60
        step: 5
      q:
        from: 300
        to: 335
        step: 5
      C: p + 360 - q
      result: d sin((q - 270) * pi / 180)/sin(C * pi / 180)
    constraints:
      - abs(d sin((90 - p) * pi / 180)/sin(C * pi / 180) - result) > 0.3
    stem: |
      Lookout $B$ is <<d>> km due east of lookout $A$. Smoke is on a bearing of 0<<p>>° from $A$, and <<q>>° from $B$. How far is the smoke from $A$? Give your answer to one decimal place.
    unit: km
    answer: <<round(result, 4)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(d sin((90 - p) * pi / 180)/sin(C * pi / 180), 4)>>
        name: Pairs a side with the wrong angle
        feedback: Match each side with the angle opposite it.
    hints:
      - East is 090° and west is 270°. Find all three angles.
    solution: |
      $A = <<90 - p>>^\circ$ and $B = <<q - 270>>^\circ$, so the third angle is <<C>>°. The distance is $<<d>> \sin <<q - 270>>^\circ \div \sin <<C>>^\circ \approx <<round(result, 1)>>$ km.
