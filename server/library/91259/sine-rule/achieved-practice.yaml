title: 'Practice: opposite pairs'
minutes: 10
ask: 5
questions:
  - slug: side
    type: number
    variables:
      a:
        from: 6
        to: 20
      A:
        from: 32
        to: 50
      B:
        from: 55
        to: 80
      result: a sin(B * pi / 180)/sin(A * pi / 180)
    constraints:
      - abs(a sin(A * pi / 180)/sin(B * pi / 180) - result) > 0.3
    stem: |
      In triangle $ABC$, angle $A$ is <<A>>°, angle $B$ is <<B>>° and $BC$ is <<a>> cm. Find $AC$. Give your answer to one decimal place. The diagram is not to scale.

      ```figure
      kind: diagram
      alt: "Triangle ABC, with angles A and B and side BC given. Not to scale."
      polygons: [ { corners: [ [ 0, 0 ], [ 12, 0 ], [ 8.66, 7.26 ] ], names: [ A, B, C ], sides: [ null, <<a>> cm, "?" ] } ]
      angles: [ { at: [ 0, 0 ], from: [ 12, 0 ], to: [ 8.66, 7.26 ], label: <<A>>° }, { at: [ 12, 0 ], from: [ 8.66, 7.26 ], to: [ 0, 0 ], label: <<B>>° } ]
      ```
    unit: cm
    answer: <<round(result, 4)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(a sin(A * pi / 180)/sin(B * pi / 180), 4)>>
        name: Pairs a side with the wrong angle
        feedback: Match each side with the angle opposite it.
    hints:
      - $BC$ faces $A$, and $AC$ faces $B$.
    solution: |
      $AC = \dfrac{<<a>> \sin <<B>>^\circ}{\sin <<A>>^\circ} \approx <<round(result, 1)>>$ cm.
  - slug: angle
    type: number
    variables:
      a:
        from: 12
        to: 20
      b:
        from: 6
        to: 11
      A:
        from: 50
        to: 115
      result: (arcsin(b sin(A * pi / 180)/a) * 180 / pi)
    constraints:
      - A != 90
      - abs(A b/a - result) > 0.9
    stem: |
      In triangle $PQR$, angle $P$ is <<A>>°, $QR$ is <<a>> m and $PR$ is <<b>> m. Find angle $Q$. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.3
    mistakes:
      - answer: <<round(A b/a, 4)>>
        name: Uses the angles instead of their sines
        feedback: Sides are in proportion to the sines, not to the angles themselves.
    hints:
      - Write the rule with the sines on top.
    solution: |
      $\sin Q = \dfrac{<<b>> \sin <<A>>^\circ}{<<a>>}$, so $Q \approx <<round(result, 1)>>^\circ$. It is acute, because it faces a shorter side than $P$ does.
  - slug: long-beam
    type: number
    variables:
      a:
        from: 3
        to: 9
      A:
        from: 22
        to: 35
      B:
        from: 100
        to: 125
      result: a sin(B * pi / 180)/sin(A * pi / 180)
    constraints:
      - abs(a B/A - result) > 0.3
    stem: |
      In a triangular frame, a <<a>> m beam is opposite an angle of <<A>>°. Find the length of the beam opposite the angle of <<B>>°. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(a B/A, 4)>>
        name: Uses the angles instead of their sines
        feedback: Sides are in proportion to the sines, not to the angles themselves.
    hints:
      - The sine rule works for obtuse angles too.
    solution: |
      $\dfrac{<<a>> \sin <<B>>^\circ}{\sin <<A>>^\circ} \approx <<round(result, 1)>>$ m.
  - slug: label-pairs
    type: matching
    variables:
      names:
        oneOf:
          - p: P
            q: Q
            r: R
          - p: K
            q: L
            r: M
          - p: X
            q: Y
            r: Z
          - p: R
            q: S
            r: T
    stem: |
      In triangle $<<p>><<q>><<r>>$, match each angle with the side that it pairs with in the sine rule.
    pairs:
      - - Angle $<<p>>$
        - Side $<<q>><<r>>$
      - - Angle $<<q>>$
        - Side $<<p>><<r>>$
      - - Angle $<<r>>$
        - Side $<<p>><<q>>$
    hints:
      - The opposite side does not touch the angle's corner.
    solution: |
      Each angle pairs with the side joining the other two corners. For example, angle $<<p>>$ faces side $<<q>><<r>>$.
