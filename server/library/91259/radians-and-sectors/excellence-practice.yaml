title: 'Practice: modelling with sectors'
minutes: 15
ask: 5
questions:
  - slug: pipe
    type: number
    variables:
      p:
        from: 15
        to: 40
      k: decimal(1 - p/50)
      t: 2 arccos(k)
      result: 50 (t - sin(t))/pi
    constraints:
      - abs(50 t/pi - result) > 0.9
    stem: |
      Water lies in a horizontal cylindrical pipe. Its depth is <<p>>% of the pipe's inside diameter. What percentage of the pipe's cross-section is water? Give your answer to one decimal place.
    unit: '%'
    answer: <<round(result, 4)>>
    tolerance: 0.3
    mistakes:
      - answer: <<round(50 t/pi, 4)>>
        name: Gives the sector instead of the segment
        feedback: Part of the sector is a triangle that you do not want.
    hints:
      - Call the radius $r$. How far is the surface below the centre?
      - A right-angled triangle gives half of the centre angle.
    solution: |
      The surface is $<<k>>r$ below the centre, so $\theta = 2\cos^{-1} <<k>> \approx <<round(t, 4)>>$ radians. The fraction is $\frac{1}{2}r^2(\theta - \sin\theta) \div \pi r^2$. The radius cancels, leaving <<round(result, 1)>>%.
  - slug: area-from-perimeter
    type: expression
    variables:
      k:
        oneOf:
          - 1
          - 3
          - 4
          - 5
          - 1/2
          - 3/2
          - 5/2
    stem: |
      A sector has an angle, in radians, of $<<k>>$. Its whole perimeter is $P$. Write its area in terms of $P$, using an exact fraction.
    answer: <<k/(2 (k + 2)^2) * P^2>>
    mistakes:
      - answer: <<P^2/(2 k)>>
        name: Leaves the radii out of a perimeter
        feedback: The perimeter includes two straight edges.
    hints:
      - Write $P$ in terms of $r$, and rearrange.
    solution: |
      $P = 2r + r\theta = <<(k + 2) r>>$, so $r = <<P/(k + 2)>>$. Then $\frac{1}{2}r^2\theta = <<k/(2 (k + 2)^2) * P^2>>$.
  - slug: overlap
    type: number
    variables:
      r:
        from: 6
        to: 12
      d:
        from: 7
        to: 18
      t: 2 arccos(min(d/(2 r), 1))
      result: r^2 (t - sin(t))
    constraints:
      - d > 0.8 r
      - d < 1.5 r
      - abs(r^2 (t - sin(t))/2 - result) > 0.04 result
    stem: |
      Two sprinklers are <<d>> m apart. Each waters a full circle of radius <<r>> m. Find the area that both of them water. Give your answer to one decimal place.
    unit: m²
    answer: <<round(result, 4)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(r^2 (t - sin(t))/2, 4)>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - The chord through the crossing points cuts the overlap into two equal segments.
    solution: |
      The chord is <<decimal(d/2)>> m from each centre, so $\theta = 2\cos^{-1}\frac{<<decimal(d/2)>>}{<<r>>} \approx <<round(t, 4)>>$ radians. Two segments make $<<r>>^2(\theta - \sin\theta) \approx <<round(result, 1)>>$ m².
