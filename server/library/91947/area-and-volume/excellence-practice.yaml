title: 'Practice: scale and general results'
minutes: 15
ask: 5
questions:
  - slug: recast
    type: expression
    variables:
      n:
        from: 2
        to: 9
      k:
        from: 2
        to: 5
    stem: |
      <<n>> metal spheres, each of radius $r$, are melted into one cone of radius $<<k>>r$. Write its height in terms of $r$, using a fraction if needed. (A sphere has volume $\frac{4}{3}\pi r^3$, and a cone has $\frac{1}{3}\pi r^2 h$.)
    answer: <<4 n r/k^2>>
    positive: true
    mistakes:
      - answer: <<4 n r/k>>
        name: Squares only the letter
        feedback: The whole radius is squared, including its number.
    hints:
      - The volume stays the same.
    solution: |
      $\frac{1}{3}\pi (<<k>>r)^2 h = <<n>> \times \frac{4}{3}\pi r^3$, so $<<k^2>>h = <<4 n>>r$ and $h = <<4 n r/k^2>>$.
  - slug: cone-fill
    type: number
    variables:
      p:
        from: 45
        to: 90
        step: 5
      result: 100 - p^3/10000
    constraints:
      - abs(100 - p - result) > 0.18
    stem: |
      A cone-shaped cup stands point down. It is filled to <<p>>% of its depth. What percentage of its volume is empty? Give your answer to one decimal place.
    unit: '%'
    answer: <<round(result, 4)>>
    tolerance: 0.06
    mistakes:
      - answer: <<round(100 - p, 4)>>
        name: Scales area or volume like length
        feedback: The shape changes in more than one direction.
    hints:
      - The water is a cone similar to the cup.
    solution: |
      The length factor is $<<decimal(p/100)>>$, so the water fills $<<decimal(p/100)>>^3$ of the cup, about <<round(p^3/10000, 2)>>%. The empty part is <<round(result, 1)>>%.
  - slug: same-volume
    type: choice
    variables:
      k:
        from: 3
        to: 9
    stem: |
      A cylinder's radius is multiplied by <<k>>, and its height is changed to keep the volume the same. What happens to its curved surface area, $2\pi rh$?
    options:
      - It is divided by <<k>>.
      - It is multiplied by <<k>>.
      - It stays the same.
      - It is divided by <<k^2>>.
    answer: 1
    mistakes:
      - answer: 3
        name: Scales area or volume like length
        feedback: The shape changes in more than one direction.
      - answer: 4
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - What must happen to $h$ to keep $\pi r^2 h$ the same?
    solution: |
      $r^2$ is multiplied by <<k^2>>, so $h$ is divided by <<k^2>>. Then $rh$ is multiplied by $\frac{<<k>>}{<<k^2>>}$, so the curved area is divided by <<k>>.
