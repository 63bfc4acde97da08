title: 'Practice: the ambiguous case'
minutes: 15
ask: 5
questions:
  - slug: signal
    type: number
    variables:
      b:
        from: 14
        to: 25
      A:
        from: 20
        to: 38
      a:
        from: 8
        to: 16
      h: b sin(A * pi / 180)
      result: 2 sqrt(a^2 - h^2)
    constraints:
      - a > h + 2
      - a < b - 2
      - abs(b cos(A * pi / 180) + sqrt(a^2 - h^2) - result) > 0.6
    stem: |
      A transmitter is <<b>> km from a junction. A long, straight road leaves the junction at <<A>>° to the direction of the transmitter. The signal reaches <<a>> km. What length of the road has a signal? Give your answer to one decimal place.
    unit: km
    answer: <<round(result, 4)>>
    tolerance: 0.2
    mistakes:
      - answer: <<round(b cos(A * pi / 180) + sqrt(a^2 - h^2), 4)>>
        name: Misses the second triangle
        feedback: The given side can meet the line in two places. Sketch both.
    hints:
      - Two points on the road are exactly <<a>> km from the transmitter.
    solution: |
      The sine rule gives angles at the road of <<round((arcsin(h/a) * 180 / pi), 1)>>° and <<round(180 - (arcsin(h/a) * 180 / pi), 1)>>°. The two points and the transmitter make an isosceles triangle with base $2 \times <<a>> \cos <<round((arcsin(h/a) * 180 / pi), 1)>>^\circ$. With unrounded values, that is <<round(result, 1)>> km.
  - slug: count-lengths
    type: number
    variables:
      b:
        from: 12
        to: 30
      A:
        from: 25
        to: 55
      h: b sin(A * pi / 180)
      result: b - 1 - floor(h)
    constraints:
      - abs(h - round(h)) > 0.05
      - b - floor(h) != result
    stem: |
      In triangle $ABC$, angle $A$ is <<A>>° and $AC$ is <<b>> cm. $BC$ is a whole number of centimetres. How many values of $BC$ allow two different triangles?
    answer: <<result>>
    mistakes:
      - answer: <<b - floor(h)>>
        name: Includes a boundary case
        feedback: Sketch what happens when the two sides are equal.
    hints:
      - $BC$ must be longer than the height from $C$, but not too long.
    solution: |
      You need $<<b>> \sin <<A>>^\circ < BC < <<b>>$. The lower limit is about <<round(h, 2)>>, so $BC$ runs from <<floor(h) + 1>> to <<b - 1>>. That is <<result>> values.
  - slug: greatest-angle
    type: number
    variables:
      p:
        from: 30
        to: 90
        step: 2
      result: (arcsin(p/100) * 180 / pi)
    constraints:
      - abs((arctan(p/100) * 180 / pi) - result) > 0.45
    stem: |
      In triangle $ABC$, side $BC$ is <<p>>% as long as side $AC$. Find the greatest possible size of angle $A$. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.15
    mistakes:
      - answer: <<round((arctan(p/100) * 180 / pi), 4)>>
        name: Puts the right angle at the wrong corner
        feedback: Use the sine rule to see which angle should be 90°.
    hints:
      - Write $\sin A$ in terms of $\sin B$. How large can $\sin B$ be?
    solution: |
      $\sin A = <<decimal(p/100)>> \sin B$, which is greatest when $B = 90^\circ$. $A$ is acute, because it does not face the longest side. So it is at most $\sin^{-1} <<decimal(p/100)>> \approx <<round(result, 1)>>^\circ$.
