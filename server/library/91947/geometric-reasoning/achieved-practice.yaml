title: 'Practice: angle rules'
minutes: 10
ask: 5
questions:
  - slug: isosceles
    type: number
    variables:
      a:
        from: 20
        to: 130
        step: 2
      result: (180 - a)/2
    constraints:
      - 180 - a != result
    stem: |
      In triangle $ABC$, $AB = AC$ and angle $A$ is <<a>>°. Find angle $B$.
    unit: °
    answer: <<result>>
    mistakes:
      - answer: <<180 - a>>
        name: Does not share between equal angles
        feedback: That is the total of two equal angles.
    hints:
      - The angles opposite the equal sides are equal.
    solution: |
      Angles in a triangle add to 180°, and the base angles are equal. So $B = (180 - <<a>>) \div 2 = <<result>>^\circ$.
  - slug: co-interior
    type: number
    variables:
      a:
        from: 48
        to: 78
      result: 180 - a
    constraints:
      - a != result
    stem: |
      In trapezium $ABCD$, $AB$ is parallel to $DC$ and angle $A$ is <<a>>°. Find angle $D$. The diagram is not to scale.

      ```figure
      kind: diagram
      alt: "Trapezium ABCD, with AB parallel to DC. Angle A is given. Not to scale."
      polygons: [ { corners: [ [ 0, 0 ], [ 9, 0 ], [ 8, 4 ], [ 2, 4 ] ], names: [ A, B, C, D ] } ]
      angles: [ { at: [ 0, 0 ], from: [ 9, 0 ], to: [ 2, 4 ], label: <<a>>° }, { at: [ 2, 4 ], from: [ 0, 0 ], to: [ 8, 4 ], label: "?" } ]
      ```
    unit: °
    answer: <<result>>
    mistakes:
      - answer: <<a>>
        name: Treats co-interior angles as equal
        feedback: One of these angles is acute and the other is obtuse.
    hints:
      - Are the angles alternate, corresponding or co-interior?
    solution: |
      Co-interior angles on parallel lines add to 180°, so $D = 180 - <<a>> = <<result>>^\circ$.
  - slug: polygon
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
          - 15
          - 18
          - 20
          - 24
      result: 180 - 360/n
    constraints:
      - 360/n != result
    stem: |
      Find one interior angle of a regular polygon with <<n>> sides.
    unit: °
    answer: <<result>>
    mistakes:
      - answer: <<360/n>>
        name: Confuses interior and exterior angles
        feedback: Check which angle is inside the shape. The two add to 180°.
    hints:
      - The exterior angles add to 360°.
    solution: |
      Each exterior angle is $360 \div <<n>> = <<360/n>>^\circ$. Angles on a line add to 180°, so the interior angle is <<result>>°.
