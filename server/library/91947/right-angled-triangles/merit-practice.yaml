title: 'Practice: linked triangles'
minutes: 15
ask: 5
questions:
  - slug: mast
    type: number
    variables:
      d:
        from: 20
        to: 50
      a:
        from: 25
        to: 40
      b:
        from: 45
        to: 55
      result: d (tan(b * pi / 180) - tan(a * pi / 180))
    constraints:
      - abs(d tan((b - a) * pi / 180) - result) > 0.45
    stem: |
      From a point on level ground <<d>> m from the foot of a tower, the angle of elevation of a viewing deck is <<a>>°. The angle of elevation of the top, directly above the deck, is <<b>>°. How far is the top above the deck? Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.15
    mistakes:
      - answer: <<round(d tan((b - a) * pi / 180), 4)>>
        name: Uses a right-angle rule without a right angle
        feedback: Check that the triangle you used has a right angle.
    hints:
      - Find both heights above the ground.
    solution: |
      $<<d>> \tan <<b>>^\circ - <<d>> \tan <<a>>^\circ \approx <<round(d tan(b * pi / 180), 2)>> - <<round(d tan(a * pi / 180), 2)>>$, which is about <<round(result, 1)>> m.
  - slug: box
    type: number
    variables:
      a:
        from: 40
        to: 90
        step: 5
      b:
        from: 20
        to: 40
        step: 5
      h:
        from: 20
        to: 50
        step: 5
      result: sqrt(a^2 + b^2 + h^2)
    constraints:
      - abs(sqrt(a^2 + b^2) - result) > 0.45
    stem: |
      A box measures <<a>> cm by <<b>> cm by <<h>> cm inside. Find the length of the longest thin, straight rod that fits in it. Give your answer to one decimal place.
    unit: cm
    answer: <<round(result, 4)>>
    tolerance: 0.15
    mistakes:
      - answer: <<round(sqrt(a^2 + b^2), 4)>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Find the diagonal of the base first.
    solution: |
      The square of the base diagonal is $<<a>>^2 + <<b>>^2 = <<a^2 + b^2>>$. The rod is $\sqrt{<<a^2 + b^2>> + <<h>>^2} \approx <<round(result, 1)>>$ cm.
  - slug: pyramid-edge
    type: number
    variables:
      a:
        from: 10
        to: 24
        step: 2
      h:
        from: 8
        to: 20
      result: (arctan(h sqrt(2)/a) * 180 / pi)
    constraints:
      - abs((arctan(2 h/a) * 180 / pi) - result) > 1.2
    stem: |
      A pyramid has a square base of side <<a>> m. Its top is <<h>> m above the centre of the base. Find the angle between a sloping edge and the base. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.4
    mistakes:
      - answer: <<round((arctan(2 h/a) * 180 / pi), 4)>>
        name: Confuses a sloping edge with a face
        feedback: An edge runs down to a corner. How far is that from the centre?
    hints:
      - Find half of the base diagonal.
    solution: |
      Half the diagonal is $\sqrt{<<a/2>>^2 + <<a/2>>^2} \approx <<round(a/sqrt(2), 3)>>$ m. The angle is $\tan^{-1}(<<h>> \div <<round(a/sqrt(2), 3)>>) \approx <<round(result, 1)>>^\circ$.
