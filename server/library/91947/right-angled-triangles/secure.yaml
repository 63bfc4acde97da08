- slug: wire
  grade: achieved
  type: number
  variables:
    d:
      from: 4
      to: 12
    t:
      from: 50
      to: 70
    result: d/cos(t * pi / 180)
  stem: |
    A straight wire from the top of a vertical mast meets level ground <<d>> m from its foot, at <<t>>°. Find its length. Give your answer to one decimal place.
  unit: m
  answer: <<round(result, 4)>>
  tolerance: 0.06
  hints:
    - Use cosine.
  solution: |
    $<<d>> \div \cos <<t>>^\circ \approx <<round(result, 1)>>$ m.
- slug: rope
  grade: excellence
  type: expression
  variables:
    a:
      from: 1
      to: 5
  stem: |
    A rope from the top of a vertical pole is <<a>> m longer than the pole. Pulled straight, it meets level ground $d$ metres from the foot. Write the pole's height in terms of $d$.
  answer: (d^2 - <<a^2>>)/<<2 a>>
  hints:
    - Use Pythagoras.
  solution: |
    $h^2 + d^2 = (h + <<a>>)^2$, so $d^2 = <<2 a h + a^2>>$ and $h = \frac{d^2 - <<a^2>>}{<<2 a>>}$.
