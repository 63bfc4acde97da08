- slug: goal
  grade: achieved
  type: number
  variables:
    a:
      from: 3
      to: 7
    b:
      from: 12
      to: 18
    d:
      from: 1
      to: 2
    c: b + d
    result: (arccos((b^2 + c^2 - a^2)/(2 b c)) * 180 / pi)
  stem: |
    A player is <<b>> m from one goalpost and <<c>> m from the other. The posts are <<a>> m apart. Find the angle between the posts, as seen by the player. Give your answer to one decimal place.
  unit: °
  answer: <<round(result, 4)>>
  tolerance: 0.3
  hints:
    - Use the cosine rule.
  solution: |
    $\cos A = \frac{<<b^2 + c^2 - a^2>>}{<<2 b c>>}$, so $A \approx <<round(result, 1)>>^\circ$.
- slug: area-to-side
  grade: merit
  type: number
  variables:
    b:
      from: 10
      to: 16
    c:
      from: 11
      to: 18
    K:
      from: 40
      to: 90
    s: 2 K/(b c)
    result: sqrt(b^2 + c^2 - 2 b c sqrt(1 - s^2))
  constraints:
    - s > 0.5
    - s < 0.92
  stem: |
    A triangle of area <<K>> m² has sides of <<b>> m and <<c>> m, with an acute angle between them. Find the third side. Give your answer to one decimal place.
  unit: m
  answer: <<round(result, 4)>>
  tolerance: 0.15
  hints:
    - Find the angle from the area.
  solution: |
    $\sin A = \frac{<<2 K>>}{<<b c>>}$, so $A \approx <<round((arcsin(s) * 180 / pi), 2)>>^\circ$. The cosine rule then gives <<round(result, 1)>> m.
