type: paper
title: Practice paper
minutes: 55
text: You need a calculator. Keep full values in your working, and round only at the end.
questions:
  - slug: expand
    grade: achieved
    type: expression
    schedule: Expands two brackets and collects like terms.
    variables:
      a:
        from: 2
        to: 5
      p:
        from: 1
        to: 7
      q:
        from: 2
        to: 7
    stem: |
      Expand and simplify $<<(a x + p)(x - q)>>$.
    answer: <<a x^2 + (p - a q) x - p q>>
    form: expanded
    hints:
      - There are four products.
    solution: |
      The middle terms are $<<-a q x>>$ and $<<p x>>$, giving $<<a x^2 + (p - a q) x - p q>>$.
  - slug: taxi
    grade: achieved
    type: number
    schedule: Forms and solves a linear equation.
    variables:
      f:
        from: 4
        to: 8
      r:
        from: 2
        to: 4
      d:
        from: 6
        to: 25
      result: d
    stem: |
      A taxi charges \$<<f>> plus \$<<r>> a kilometre. A trip costs \$<<f + r d>>. How long is it?
    unit: km
    answer: <<result>>
    hints:
      - Take off the fixed charge.
    solution: |
      $<<r x + f = f + r d>>$, so $x = <<result>>$ km.
  - slug: polygon-sides
    grade: achieved
    type: number
    schedule: Uses the exterior angle sum of a polygon.
    variables:
      n:
        oneOf:
          - 8
          - 9
          - 10
          - 12
          - 15
          - 18
          - 20
      result: n
    stem: |
      Each exterior angle of a regular polygon is <<360/n>>°. How many sides has it?
    answer: <<result>>
    hints:
      - What do the exterior angles add to?
    solution: |
      $360 \div <<360/n>> = <<result>>$ sides.
  - slug: field
    grade: achieved
    type: number
    schedule: Finds a hypotenuse by Pythagoras.
    variables:
      a:
        from: 70
        to: 110
        step: 5
      b:
        from: 40
        to: 65
      result: sqrt(a^2 + b^2)
    stem: |
      Find the diagonal of a rectangular field that is <<a>> m by <<b>> m. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.06
    hints:
      - The diagonal is a hypotenuse.
    solution: |
      $\sqrt{<<a>>^2 + <<b>>^2} \approx <<round(result, 1)>>$ m.
  - slug: prism
    grade: achieved
    type: number
    schedule: Finds the volume of a prism.
    variables:
      b:
        from: 4
        to: 12
        step: 2
      h:
        from: 3
        to: 9
      l:
        from: 10
        to: 25
      result: b h l/2
    stem: |
      A prism is <<l>> cm long. Its cross-section is a triangle with base <<b>> cm and height <<h>> cm. Find its volume.
    unit: cm³
    answer: <<result>>
    hints:
      - Find the triangle's area first.
    solution: |
      $\frac{1}{2} \times <<b>> \times <<h>> \times <<l>> = <<result>>$ cm³.
  - slug: vans
    grade: merit
    type: number
    schedule: Forms and solves simultaneous equations.
    variables:
      a:
        from: 3
        to: 9
      b:
        from: 2
        to: 9
      result: b
    stem: |
      A club fills <<a + b>> vehicles with <<4 a + 11 b>> people. Each car holds 4 and each van holds 11. How many vans are there?
    answer: <<result>>
    hints:
      - Write one equation for vehicles and one for people.
    solution: |
      $c + v = <<a + b>>$ and $4c + 11v = <<4 a + 11 b>>$. Subtracting four times the first gives $7v = <<7 b>>$, so $v = <<result>>$.
  - slug: seats
    grade: merit
    type: number
    schedule: Forms and solves a quadratic, rejecting the negative solution.
    variables:
      n:
        from: 6
        to: 14
      d:
        from: 2
        to: 8
      result: n
    constraints:
      - n + d != result
    stem: |
      A hall has <<n (n + d)>> seats in equal rows. The number of seats in a row is <<d>> more than the number of rows. How many rows are there?
    answer: <<result>>
    mistakes:
      - answer: <<n + d>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Call the number of rows $x$.
    solution: |
      $<<x (x + d)>> = <<n (n + d)>>$ gives $<<(x - n)(x + n + d)>> = 0$. A count is positive, so there are <<result>> rows.
  - slug: gable
    grade: merit
    type: number
    schedule: Finds a height by trigonometry and uses it in an area.
    variables:
      b:
        from: 6
        to: 14
        step: 2
      t:
        from: 25
        to: 42
      result: b^2 tan(t * pi / 180)/4
    stem: |
      The end of a roof is an isosceles triangle with base <<b>> m and base angles of <<t>>°. Find its area. Give your answer to one decimal place.
    unit: m²
    answer: <<round(result, 4)>>
    tolerance: 1.5%
    hints:
      - Cut it into two right-angled triangles.
    solution: |
      The height is $<<b/2>> \tan <<t>>^\circ \approx <<round(b tan(t * pi / 180)/2, 3)>>$ m. Half the base times this is <<round(result, 1)>> m².
  - slug: diameter
    grade: merit
    type: number
    schedule: Links the angle in a semicircle with the angle sum of a triangle.
    variables:
      k:
        oneOf:
          - 2
          - 4
          - 5
          - 8
          - 9
      result: 90 k/(k + 1)
    stem: |
      $AB$ is a diameter of a circle and $C$ is on the circle. Angle $ABC$ is <<k>> times angle $BAC$. Find angle $ABC$.
    unit: °
    answer: <<result>>
    hints:
      - What is angle $ACB$?
    solution: |
      The angle in a semicircle is 90°, so $x + <<k>>x = 90$ and $x = <<90/(k + 1)>>$. Angle $ABC$ is <<result>>°.
  - slug: rectangle-under-line
    grade: excellence
    type: expression
    schedule: Builds a quadratic model and finds its maximum in general.
    variables:
      m:
        from: 2
        to: 9
    stem: |
      A rectangle has two sides along the positive axes, and one corner on the line $y = c - <<m>>x$, where $c > 0$. Write its greatest area in terms of $c$.
    answer: c^2/<<4 m>>
    hints:
      - The area is $xy$. Where is it zero?
    solution: |
      $x(c - <<m>>x)$ is zero at $0$ and $\frac{c}{<<m>>}$. Halfway, it is $\frac{c}{<<2 m>>} \times \frac{c}{2} = \frac{c^2}{<<4 m>>}$.
  - slug: cut-cube
    grade: excellence
    type: expression
    schedule: Generalises how surface area changes when a solid is cut.
    variables:
      a:
        from: 2
        to: 9
    stem: |
      A cube of edge <<a>> cm is cut into $n^3$ equal small cubes. Write the increase in total surface area, in cm², in terms of $n$.
    answer: <<6 a^2>>(n - 1)
    positive: true
    hints:
      - Each small edge is $\frac{<<a>>}{n}$.
    solution: |
      The small cubes have area $n^3 \times 6 \times \frac{<<a^2>>}{n^2} = <<6 a^2>>n$. Subtracting the original leaves $<<6 a^2>>(n - 1)$.
  - slug: odd-squares
    grade: excellence
    type: written
    schedule: Proves a general result with algebra and states the conclusion.
    stem: |
      Prove that the square of any odd number is one more than a multiple of 8.
    guide:
      - grade: Achieved
        criteria: Writes an odd number as $2n + 1$ and squares it.
      - grade: Merit
        criteria: Reaches $4n(n + 1) + 1$.
      - grade: Excellence
        criteria: Explains why $n(n + 1)$ is even, and concludes.
    hints:
      - Square $2n + 1$, and factorise the terms in $n$.
    solution: |
      $(2n + 1)^2 = 4n(n + 1) + 1$. One of the consecutive integers $n$ and $n + 1$ is even, so $4n(n + 1)$ is a multiple of 8. The square is one more than that.
