title: 'Practice: composite solids'
minutes: 15
ask: 5
questions:
  - slug: silo
    type: number
    variables:
      r:
        from: 2
        to: 5
      h:
        from: 10
        to: 18
      result: pi r^2 (h - r) + 2 pi r^3/3
    constraints:
      - abs(pi r^2 h + 2 pi r^3/3 - result) > 0.04 result
    stem: |
      A silo is a cylinder of radius <<r>> m with a hemisphere of the same radius on top. Its total height is <<h>> m. Find its volume. (A sphere has volume $\frac{4}{3}\pi r^3$.) Give your answer to one decimal place.
    unit: m³
    answer: <<round(result, 4)>>
    tolerance: 0.5%
    mistakes:
      - answer: <<round(pi r^2 h + 2 pi r^3/3, 4)>>
        name: Uses the wrong height
        feedback: Mark on a sketch which length the formula needs.
    hints:
      - How much of the height belongs to the hemisphere?
    solution: |
      The cylinder is <<h - r>> m high. The volume is $\pi \times <<r>>^2 \times <<h - r>> + \frac{2}{3}\pi \times <<r>>^3 \approx <<round(result, 1)>>$ m³.
  - slug: cone-surface
    type: number
    variables:
      r:
        from: 4
        to: 10
      h:
        from: 7
        to: 18
      result: pi r (r + sqrt(r^2 + h^2))
    constraints:
      - abs(pi r (r + h) - result) > 0.04 result
      - abs(pi r sqrt(r^2 + h^2) - result) > 0.04 result
    stem: |
      A solid cone has radius <<r>> cm and vertical height <<h>> cm. Find its total surface area. (The curved part is $\pi r l$, where $l$ is the slant height.) Give your answer to one decimal place.
    unit: cm²
    answer: <<round(result, 4)>>
    tolerance: 0.7%
    mistakes:
      - answer: <<round(pi r (r + h), 4)>>
        name: Uses the wrong height
        feedback: Mark on a sketch which length the formula needs.
      - answer: <<round(pi r sqrt(r^2 + h^2), 4)>>
        name: Leaves out a face
        feedback: List every outside surface, and check that you counted each one.
    hints:
      - Find the slant height by Pythagoras.
    solution: |
      $l = \sqrt{<<r>>^2 + <<h>>^2} \approx <<round(sqrt(r^2 + h^2), 3)>>$. Adding the base, $\pi \times <<r>> \times l + \pi \times <<r>>^2 \approx <<round(result, 1)>>$ cm².
  - slug: tank-depth
    type: number
    variables:
      d:
        from: 160
        to: 260
        step: 20
      V:
        from: 2000
        to: 6000
        step: 500
      result: 4000 V/(pi d^2)
    constraints:
      - abs(1000 V/(pi d^2) - result) > 1.8
    stem: |
      An upright cylindrical rainwater tank is <<d>> cm across inside. It contains <<V>> litres. How deep is the water, in centimetres? Give your answer to the nearest whole number.
    unit: cm
    answer: <<round(result, 3)>>
    tolerance: 0.6
    mistakes:
      - answer: <<round(1000 V/(pi d^2), 3)>>
        name: Uses the diameter as the radius
        feedback: The formula needs the distance from the centre to the edge.
    hints:
      - One litre is 1000 cm³. Divide the volume by the base area.
    solution: |
      The volume is <<1000 V>> cm³, so the depth is $<<1000 V>> \div (\pi \times <<d/2>>^2) \approx <<round(result, 0)>>$ cm.
