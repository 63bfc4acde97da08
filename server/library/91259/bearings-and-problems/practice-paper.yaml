type: paper
title: Practice paper
minutes: 55
text: You need a calculator. Keep full values in your working, and round only at the end.
questions:
  - slug: flag
    grade: achieved
    type: number
    schedule: Finds an area from two sides and the included angle.
    variables:
      a:
        from: 20
        to: 35
      b:
        from: 18
        to: 30
      C:
        from: 30
        to: 55
      result: a b sin(C * pi / 180)/2
    stem: |
      A triangular flag has sides of <<a>> cm and <<b>> cm that meet at <<C>>°. Find its area. Give your answer to one decimal place.
    unit: cm²
    answer: <<round(result, 4)>>
    tolerance: 0.5%
    hints:
      - Use the area formula.
    solution: |
      $\frac{1}{2} \times <<a>> \times <<b>> \times \sin <<C>>^\circ \approx <<round(result, 1)>>$ cm².
  - slug: rafter
    grade: achieved
    type: number
    schedule: Finds a side with the sine rule.
    variables:
      a:
        from: 3
        to: 8
      A:
        from: 25
        to: 35
      B:
        from: 45
        to: 60
      result: a sin(B * pi / 180)/sin(A * pi / 180)
    stem: |
      A roof's cross-section is a triangle with base angles of <<A>>° and <<B>>°. The rafter opposite the <<A>>° angle is <<a>> m long. Find the length of the other rafter. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.1
    hints:
      - You have an opposite pair.
    solution: |
      $<<a>> \sin <<B>>^\circ \div \sin <<A>>^\circ \approx <<round(result, 1)>>$ m.
  - slug: tunnel
    grade: achieved
    type: number
    schedule: Finds a side with the cosine rule.
    variables:
      b:
        from: 200
        to: 400
        step: 10
      c:
        from: 250
        to: 450
        step: 10
      A:
        from: 45
        to: 80
      result: sqrt(b^2 + c^2 - 2 b c cos(A * pi / 180))
    stem: |
      A surveyor is <<b>> m from one end of a straight tunnel and <<c>> m from the other. The angle between the two directions is <<A>>°. Find the tunnel's length. Give your answer to the nearest whole number.
    unit: m
    answer: <<round(result, 3)>>
    tolerance: 1
    hints:
      - The angle is between the known sides.
    solution: |
      $\sqrt{<<b>>^2 + <<c>>^2 - 2(<<b>>)(<<c>>)\cos <<A>>^\circ} \approx <<round(result, 0)>>$ m.
  - slug: swing
    grade: achieved
    type: number
    schedule: Finds an arc length from an angle in degrees.
    variables:
      r:
        from: 2
        to: 6
      d:
        from: 40
        to: 85
        step: 5
      result: r d pi/180
    stem: |
      A swing on a <<r>> m rope moves through <<d>>°. How far does the end of the rope travel? Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.06
    hints:
      - Convert the angle to radians.
    solution: |
      $<<r>> \times <<d>> \times \frac{\pi}{180} \approx <<round(result, 1)>>$ m.
  - slug: largest-angle
    grade: achieved
    type: number
    schedule: Finds an angle from three sides with the cosine rule.
    variables:
      a:
        from: 6
        to: 9
      b:
        from: 10
        to: 12
      c:
        from: 13
        to: 15
      result: (arccos((a^2 + b^2 - c^2)/(2 a b)) * 180 / pi)
    stem: |
      Find the largest angle of a triangle with sides of <<a>> m, <<b>> m and <<c>> m. Give your answer to one decimal place.
    unit: °
    answer: <<round(result, 4)>>
    tolerance: 0.3
    hints:
      - It faces the longest side.
    solution: |
      $\cos C = \dfrac{<<a>>^2 + <<b>>^2 - <<c>>^2}{<<2 a b>>}$, so $C \approx <<round(result, 1)>>^\circ$.
  - slug: fence
    grade: merit
    type: number
    schedule: Links the angle sum and the sine rule to find a perimeter.
    variables:
      d:
        from: 40
        to: 90
        step: 5
      A:
        from: 45
        to: 70
      B:
        from: 50
        to: 75
      result: d + d (sin(A * pi / 180) + sin(B * pi / 180))/sin((A + B) * pi / 180)
    stem: |
      A paddock $ABC$ has $AB = <<d>>$ m, angle $A = <<A>>^\circ$ and angle $B = <<B>>^\circ$. Find its perimeter. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.4
    hints:
      - Find angle $C$ first.
    solution: |
      $C = <<180 - A - B>>^\circ$. The sine rule gives $BC \approx <<round(d sin(A * pi / 180)/sin((A + B) * pi / 180), 2)>>$ and $AC \approx <<round(d sin(B * pi / 180)/sin((A + B) * pi / 180), 2)>>$. The three sides total <<round(result, 1)>> m.
  - slug: stage
    grade: merit
    type: number
    schedule: Finds an angle from an arc, and uses it for the area of a segment.
    variables:
      r:
        from: 6
        to: 10
      s:
        from: 10
        to: 22
      t: s/r
      result: r^2 (t - sin(t))/2
    constraints:
      - t > 1.3
      - t < 2.7
    stem: |
      A stage is a segment of a circle of radius <<r>> m. Its curved edge is <<s>> m long. Find its area. Give your answer to one decimal place.
    unit: m²
    answer: <<round(result, 4)>>
    tolerance: 2%
    hints:
      - The angle in radians is the arc divided by the radius.
    solution: |
      $\theta = <<t>>$ radians, so the area is $\frac{1}{2} \times <<r>>^2(\theta - \sin\theta) \approx <<round(result, 1)>>$ m².
  - slug: flight
    grade: merit
    type: number
    schedule: Finds an inside angle from bearings, and applies the cosine rule.
    variables:
      a:
        from: 60
        to: 120
        step: 10
      b:
        from: 70
        to: 150
        step: 10
      p:
        from: 120
        to: 160
        step: 5
      q:
        from: 200
        to: 235
        step: 5
      B: 180 + p - q
      result: sqrt(a^2 + b^2 - 2 a b cos(B * pi / 180))
    stem: |
      A plane flies <<a>> km on a bearing of <<p>>°, then <<b>> km on <<q>>°. How far is it from its start? Give your answer to the nearest whole number.
    unit: km
    answer: <<round(result, 3)>>
    tolerance: 0.6
    hints:
      - Use the back bearing at the turn.
    solution: |
      The inside angle is $<<p + 180>> - <<q>> = <<B>>^\circ$. Then $\sqrt{<<a>>^2 + <<b>>^2 - 2(<<a>>)(<<b>>)\cos <<B>>^\circ} \approx <<round(result, 0)>>$ km.
  - slug: area-then-side
    grade: merit
    type: number
    schedule: Works back from an area to a side, then applies the cosine rule.
    variables:
      K:
        from: 100
        to: 200
        step: 10
      b:
        from: 16
        to: 24
      A:
        from: 50
        to: 80
      c: 2 K/(b sin(A * pi / 180))
      result: sqrt(b^2 + c^2 - 2 b c cos(A * pi / 180))
    stem: |
      Triangle $ABC$ has area <<K>> m², $AC = <<b>>$ m and angle $A = <<A>>^\circ$. Find $BC$. Give your answer to one decimal place.
    unit: m
    answer: <<round(result, 4)>>
    tolerance: 0.15
    hints:
      - Find $AB$ from the area.
    solution: |
      $AB = <<2 K>> \div (<<b>> \sin <<A>>^\circ) \approx <<round(c, 2)>>$ m. The cosine rule with angle $A$ then gives $BC \approx <<round(result, 1)>>$ m.
  - slug: fog
    grade: excellence
    type: number
    schedule: Recognises two possible triangles, and uses both to find a time.
    variables:
      b:
        from: 16
        to: 24
      A:
        from: 20
        to: 32
      a:
        from: 10
        to: 15
      u:
        from: 10
        to: 18
      h: b sin(A * pi / 180)
      result: 120 sqrt(a^2 - h^2)/u
    constraints:
      - a > h + 2
      - a < b - 2
    stem: |
      A lighthouse is <<b>> km due north of a ship, and can be seen from up to <<a>> km away. The ship sails on a bearing of 0<<A>>° at <<u>> km/h. For how many minutes can it see the lighthouse? Give your answer to the nearest whole number.
    unit: minutes
    answer: <<round(result, 3)>>
    tolerance: 1.5
    hints:
      - Two points on the course are exactly <<a>> km from the lighthouse.
    solution: |
      The closest distance is $h = <<b>> \sin <<A>>^\circ \approx <<round(h, 3)>>$ km. The stretch in range is $2\sqrt{<<a>>^2 - h^2} \approx <<round(result u/60, 2)>>$ km, which takes about <<round(result, 0)>> minutes.
  - slug: bisector
    grade: excellence
    type: expression
    schedule: Equates areas to derive a general formula for a length.
    variables:
      b:
        from: 3
        to: 15
    stem: |
      In triangle $ABC$, angle $A$ is 120°, $AB = <<b>>$ and $AC = x$. $D$ is on $BC$, and $AD$ cuts angle $A$ in half. Write $AD$ in terms of $x$.
    answer: <<b>>x/(x + <<b>>)
    hints:
      - The two small areas add to the whole area.
    solution: |
      With $AD = d$, $\frac{1}{2}(<<b>>)d\sin 60^\circ + \frac{1}{2}xd\sin 60^\circ = \frac{1}{2}(<<b>>)x\sin 120^\circ$. The sines are equal and cancel, so $d = \dfrac{<<b>>x}{x + <<b>>}$.
  - slug: parallelogram
    grade: excellence
    type: written
    schedule: Uses the cosine rule twice to prove a general result.
    stem: |
      A parallelogram has sides $a$ and $b$, and diagonals $p$ and $q$. Prove that $p^2 + q^2$ does not depend on its angles.
    guide:
      - grade: Achieved
        criteria: Writes the cosine rule for one diagonal.
      - grade: Merit
        criteria: Writes both diagonals, using $\theta$ and $180^\circ - \theta$.
      - grade: Excellence
        criteria: Uses $\cos(180^\circ - \theta) = -\cos\theta$ to reach $2a^2 + 2b^2$, and concludes.
    hints:
      - Neighbouring angles add to 180°. How are their cosines related?
    solution: |
      $p^2 = a^2 + b^2 - 2ab\cos\theta$. The neighbouring angle is $180^\circ - \theta$, whose cosine is $-\cos\theta$. So $q^2 = a^2 + b^2 + 2ab\cos\theta$.

      Adding gives $p^2 + q^2 = 2a^2 + 2b^2$, which has no angle in it.
