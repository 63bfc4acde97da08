title: 'Practice: Pythagoras and the three ratios'
minutes: 10
ask: 5
questions:
  - slug: shorter-side
    type: number
    variables:
      c:
        from: 12
        to: 20
      a:
        from: 8
        to: 16
      result: sqrt(c^2 - a^2)
    constraints:
      - c - a > 2
      - abs(sqrt(c^2 + a^2) - result) > 0.18
    stem: |
      A right-angled triangle has hypotenuse <<c>> cm and another side <<a>> cm. Find the third side. Give your answer to one decimal place.
    unit: cm
    answer: <<round(result, 4)>>
    tolerance: 0.06
    mistakes:
      - answer: <<round(sqrt(c^2 + a^2), 4)>>
        name: Adds squares to find a shorter side
        feedback: No side can be longer than the hypotenuse.
    hints:
      - Subtract the squares.
    solution: |
      $\sqrt{<<c>>^2 - <<a>>^2} \approx <<round(result, 1)>>$ cm.
  - slug: kite
    type: number
    variables:
      c:
        from: 15
        to: 45
      t:
        from: 25
        to: 65
      result: c sin(t * pi / 180)
    constraints:
      - abs(c cos(t * pi / 180) - result) > 0.18
    stem: |
      A straight kite string, <<c>> m long, is pegged to level ground at <<t>>° to the horizontal. How high is the kite? Give your answer to one decimal place. The diagram is not to scale.

      ```figure
      kind: diagram
      alt: A right-angled triangle with the string as hypotenuse and the height opposite the given angle. Not to scale.
      polygons: [ { corners: [ [ 0, 0 ], [ 7, 0 ], [ 7, 5 ] ], sides: [ null, h, <<c>> m ] } ]
      angles: [ { at: [ 0, 0 ], from: [ 7, 0 ], to: [ 7, 5 ], label: <<t>>° }, { at: [ 7, 0 ], from: [ 7, 5 ], to: [ 0, 0 ], right: true } ]
      ```
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.06
    mistakes:
      - answer: <<round(c cos(t * pi / 180), 4)>>
        name: Chooses the wrong trigonometric ratio
        feedback: Name the sides again, starting from the angle.
    hints:
      - You have the hypotenuse and want the opposite side.
    solution: |
      $h = <<c>> \sin <<t>>^\circ \approx <<round(result, 1)>>$ m.
  - slug: slope-angle
    type: number
    variables:
      a:
        from: 3
        to: 12
      b:
        from: 14
        to: 30
      result: (arctan(a/b) * 180 / pi)
    constraints:
      - abs((arctan(b/a) * 180 / pi) - result) > 0.9
    stem: |
      A straight track rises <<a>> m over a horizontal distance of <<b>> m. Find its angle to the horizontal. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.3
    mistakes:
      - answer: <<round((arctan(b/a) * 180 / pi), 4)>>
        name: Chooses the wrong trigonometric ratio
        feedback: Name the sides again, starting from the angle.
    hints:
      - You know the opposite and adjacent sides.
    solution: |
      $\tan^{-1}(<<a>> \div <<b>>) \approx <<round(result, 1)>>^\circ$.
