title: 'Practice: triangles with unknowns'
minutes: 15
ask: 5
questions:
  - slug: two-sightings
    type: number
    variables:
      d:
        from: 20
        to: 80
        step: 5
      a:
        from: 20
        to: 32
      b:
        from: 45
        to: 60
      result: d/(1/tan(a * pi / 180) - 1/tan(b * pi / 180))
    constraints:
      - abs(d tan(a * pi / 180) - result) > 0.04 result
    stem: |
      Tama sees the top of a cliff at an angle of elevation of <<a>>°. He walks <<d>> m straight towards it on level sand, and the angle becomes <<b>>°. How high is the top above his eye level? Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 1%
    mistakes:
      - answer: <<round(d tan(a * pi / 180), 4)>>
        name: Uses part of a side as the whole
        feedback: The distance he walks does not reach the foot of the cliff.
    hints:
      - Write both horizontal distances in terms of the height $h$.
    solution: |
      $\frac{h}{\tan <<a>>^\circ} - \frac{h}{\tan <<b>>^\circ} = <<d>>$, so $<<round(1/tan(a * pi / 180) - 1/tan(b * pi / 180), 4)>>h \approx <<d>>$ and $h \approx <<round(result, 1)>>$ m.
  - slug: snapped-pole
    type: expression
    variables:
      h:
        from: 6
        to: 16
    stem: |
      A vertical pole <<h>> m tall snaps, but stays joined. Its tip touches level ground $d$ metres from its foot. Write the height of the break in terms of $d$.
    answer: (<<h^2>> - d^2)/<<2 h>>
    mistakes:
      - answer: sqrt(<<h^2>> - d^2)
        name: Uses the whole length as the hypotenuse
        feedback: Only the fallen part slopes.
    hints:
      - If the break is at height $x$, how long is the fallen part?
    solution: |
      $x^2 + d^2 = (<<h>> - x)^2 = <<h^2>> - <<2 h>>x + x^2$. So $x = \frac{<<h^2>> - d^2}{<<2 h>>}$.
  - slug: box-rule
    type: expression
    variables:
      a:
        from: 2
        to: 6
      b:
        from: 2
        to: 7
    stem: |
      A box has edges $x$, $<<a x>>$ and $<<b x>>$. Write an exact expression for the distance between opposite corners, through the middle of the box.
    answer: sqrt(<<1 + a^2 + b^2>>) x
    form: exact
    positive: true
    mistakes:
      - answer: <<(1 + a + b) x>>
        name: Takes the root of each term
        feedback: Add the squares before you take the root.
    hints:
      - Use Pythagoras twice, and square the numbers too.
    solution: |
      Its square is $x^2 + <<a^2>>x^2 + <<b^2>>x^2 = <<1 + a^2 + b^2>>x^2$, so the distance is $x\sqrt{<<1 + a^2 + b^2>>}$.
