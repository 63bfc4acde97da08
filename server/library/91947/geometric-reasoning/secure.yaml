- slug: exterior
  grade: achieved
  type: number
  variables:
    a:
      from: 35
      to: 80
    b:
      from: 30
      to: 75
    result: a + b
  constraints:
    - 180 - a - b != result
  stem: |
    In triangle $ABC$, angle $A$ is <<a>>° and angle $B$ is <<b>>°. Find the exterior angle at $C$.
  unit: °
  answer: <<result>>
  mistakes:
    - answer: <<180 - a - b>>
      name: Confuses interior and exterior angles
      feedback: Check which angle is inside the shape. The two add to 180°.
  hints:
    - Find the third angle.
  solution: |
    Angle $C$ is <<180 - a - b>>°. Angles on a line add to 180°, so the exterior angle is <<result>>°.
- slug: tangents
  grade: merit
  type: number
  variables:
    a:
      from: 30
      to: 80
      step: 2
    result: a/2
  stem: |
    Tangents from $P$ touch a circle with centre $O$ at $A$ and $B$. Angle $APB$ is <<a>>°. Find angle $OAB$.
  unit: °
  answer: <<result>>
  hints:
    - A tangent meets a radius at 90°.
  solution: |
    $OAPB$ has two right angles, so angle $AOB$ is <<180 - a>>°. Triangle $OAB$ is isosceles, so angle $OAB$ is <<result>>°.
