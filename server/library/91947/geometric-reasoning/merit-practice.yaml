title: 'Practice: similar shapes and circles'
minutes: 15
ask: 5
questions:
  - slug: similar
    type: number
    variables:
      a:
        from: 4
        to: 10
      b:
        from: 2
        to: 7
      d:
        from: 3
        to: 9
      result: d (a + b)/a
    constraints:
      - abs(d b/a - result) > 0.3
    stem: |
      In triangle $ABC$, $D$ is on $AB$ and $E$ is on $AC$, with $DE$ parallel to $BC$. $AD$ is <<a>> cm, $DB$ is <<b>> cm and $DE$ is <<d>> cm. Find $BC$. Give your answer to one decimal place.
    unit: cm
    answer: <<round(result, 4)>>
    tolerance: 0.1
    mistakes:
      - answer: <<round(d b/a, 4)>>
        name: Uses part of a side in a scale factor
        feedback: Compare whole sides of the two triangles.
    hints:
      - Sketch triangles $ADE$ and $ABC$ separately.
    solution: |
      Corresponding angles are equal, so the triangles are similar. $AB = <<a + b>>$, so $BC = <<d>> \times \frac{<<a + b>>}{<<a>>} \approx <<round(result, 1)>>$ cm.
  - slug: circle
    type: number
    variables:
      a:
        from: 20
        to: 65
      result: 90 - a
    constraints:
      - 180 - 2 a != result
    stem: |
      $A$, $B$ and $C$ lie on a circle with centre $O$, and $O$ is inside triangle $ABC$. Angle $OAB$ is <<a>>°. Find angle $ACB$.
    unit: °
    answer: <<result>>
    mistakes:
      - answer: <<180 - 2 a>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - $OA$ and $OB$ are radii. Find angle $AOB$ first.
    solution: |
      Triangle $OAB$ is isosceles, so angle $AOB$ is <<180 - 2 a>>°. The angle at the circumference is half of that, <<result>>°.
  - slug: algebraic-angles
    type: number
    variables:
      k:
        from: 15
        to: 35
      a:
        from: 2
        to: 4
      b:
        from: 5
        to: 30
      c: 180 - (a + 1) k - b
      result: a k + b
    constraints:
      - c > 0
      - a k + b < 175
      - k != result
    stem: |
      Two neighbouring angles of a parallelogram are $(<<a x + b>>)^\circ$ and $(<<x + c>>)^\circ$. Find the size of the first of these angles.
    unit: °
    answer: <<result>>
    mistakes:
      - answer: <<k>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Neighbouring angles are co-interior.
    solution: |
      Co-interior angles add to 180°, so $<<(a + 1) x + b + c>> = 180$ and $x = <<k>>$. Substituting gives <<result>>°.
