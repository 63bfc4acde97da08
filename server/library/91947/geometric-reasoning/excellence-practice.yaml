title: 'Practice: geometric proof'
minutes: 15
ask: 5
questions:
  - slug: split-angle
    type: expression
    variables:
      k:
        from: 2
        to: 9
    stem: |
      In triangle $ABC$, $AB = AC$ and angle $A$ is $x$ degrees. $D$ lies on $AC$, so that angle $ABD$ is $\frac{1}{<<k>>}$ of angle $ABC$. Write angle $BDC$, in degrees, in terms of $x$. Leave out the degree sign.
    answer: x + (180 - x)/<<2 k>>
    mistakes:
      - answer: x + (180 - x)/<<k>>
        name: Does not share between equal angles
        feedback: That is the total of two equal angles.
    hints:
      - Find a base angle, then work in triangle $ABD$.
    solution: |
      Each base angle is $\frac{180 - x}{2}$, so angle $ABD$ is $\frac{180 - x}{<<2 k>>}$. An exterior angle of triangle $ABD$ is the sum of the two opposite interior angles, so angle $BDC$ is $x + \frac{180 - x}{<<2 k>>}$.
  - slug: polygon-rule
    type: expression
    variables:
      d:
        oneOf:
          - 10
          - 12
          - 15
          - 18
          - 20
          - 24
          - 30
          - 36
    stem: |
      Each interior angle of a regular polygon is <<d>>° more than $k$ times its exterior angle. Write the number of sides in terms of $k$.
    answer: 360(k + 1)/<<180 - d>>
    mistakes:
      - answer: <<180 - d>>/(k + 1)
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Call the exterior angle $x$. The two angles make a straight line.
    solution: |
      $x + kx + <<d>> = 180$, so $x = \frac{<<180 - d>>}{k + 1}$. Exterior angles add to 360°, so there are $\frac{360(k + 1)}{<<180 - d>>}$ sides.
  - slug: square-in-triangle
    type: expression
    variables:
      b:
        from: 3
        to: 15
    stem: |
      A right-angled triangle has base <<b>> cm and height $h$ cm, which meet at the right angle. A square sits in that corner, with its opposite corner on the hypotenuse. Write the side of the square in terms of $h$.
    answer: <<b>>h/(h + <<b>>)
    mistakes:
      - answer: h/2
        name: Assumes a fact from the look of a diagram
        feedback: Nothing says that a point is halfway. Use similar triangles.
    hints:
      - The triangle above the square is similar to the whole triangle.
    solution: |
      With side $s$, similar triangles give $\frac{h - s}{s} = \frac{h}{<<b>>}$. So $<<b>>h = s(h + <<b>>)$ and $s = \frac{<<b>>h}{h + <<b>>}$.
  - slug: order-a-proof
    type: ordering
    stem: |
      Side $AB$ of triangle $ABC$ is extended to $D$. Order this proof that angle $CBD$ is the sum of the angles at $A$ and $C$.
    order:
      - Call the angles at $A$ and $C$ by the letters $x$ and $y$.
      - Angles in a triangle add to 180°, so angle $ABC$ is $180^\circ - x - y$.
      - Angles on a line add to 180°, so angle $CBD$ is $180^\circ - (180^\circ - x - y)$.
      - This simplifies to $x + y$, as required.
    hints:
      - Each line may use only what comes before it.
    solution: |
      Define the letters, find the third angle of the triangle, subtract it from the straight line, and simplify.
