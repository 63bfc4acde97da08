- slug: fan
  grade: achieved
  type: number
  variables:
    r:
      from: 12
      to: 24
    d:
      from: 100
      to: 160
      step: 5
    result: r^2 d pi/360
  stem: |
    An open fan is a sector of radius <<r>> cm and angle <<d>>°. Find its area. Give your answer to one decimal place.
  unit: cm²
  answer: <<round(result, 4)>>
  tolerance: 0.5%
  hints:
    - Convert to radians.
  solution: |
    $\frac{1}{2} \times <<r>>^2 \times <<d>> \times \frac{\pi}{180} \approx <<round(result, 1)>>$ cm².
- slug: curved-path
  grade: excellence
  type: expression
  variables:
    w:
      from: 2
      to: 6
    s:
      from: 10
      to: 30
  stem: |
    A path <<w>> m wide lies between two arcs with the same centre and the same angle. The inner arc has radius $r$ metres and length <<s>> m. Write the path's area in terms of $r$.
  answer: <<w s>> + <<w^2 s>>/(2r)
  hints:
    - Subtract one sector from another.
  solution: |
    $\theta = \frac{<<s>>}{r}$, so the area is $\frac{1}{2}\left((r + <<w>>)^2 - r^2\right)\frac{<<s>>}{r} = <<w s>> + \frac{<<w^2 s>>}{2r}$.
