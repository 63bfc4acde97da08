- slug: ball-in-water
  grade: merit
  type: number
  variables:
    r:
      from: 3
      to: 5
    R:
      from: 6
      to: 8
    result: 4 r^3/(3 R^2)
  stem: |
    A steel ball of radius <<r>> cm is fully covered by water in an upright cylinder of radius <<R>> cm. How far does the level fall when it is taken out? (A sphere has volume $\frac{4}{3}\pi r^3$.) Give your answer to one decimal place.
  unit: cm
  answer: <<round(result, 4)>>
  tolerance: 0.06
  hints:
    - Divide the ball's volume by the base area.
  solution: |
    $\frac{4}{3}\pi \times <<r>>^3 \div (\pi \times <<R>>^2) \approx <<round(result, 1)>>$ cm.
- slug: similar-packs
  grade: excellence
  type: number
  variables:
    p:
      from: 20
      to: 90
      step: 5
    result: 100 (sqrt(1 + p/100)^3 - 1)
  constraints:
    - abs(p - result) > 3
  stem: |
    Two boxes are similar. The larger has <<p>>% more surface area. By what percentage is its volume greater? Give your answer to one decimal place.
  unit: '%'
  answer: <<round(result, 4)>>
  tolerance: 1
  mistakes:
    - answer: <<round(p, 4)>>
      name: Scales area or volume like length
      feedback: The shape changes in more than one direction.
  hints:
    - Find the length factor first.
  solution: |
    $k = \sqrt{<<decimal(1 + p/100)>>}$, so $k^3 \approx <<round(1 + result/100, 3)>>$. That is <<round(result, 1)>>% more.
