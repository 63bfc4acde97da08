title: 'Practice: stages and free fall'
minutes: 12
ask: 5
questions:
  - slug: stopping-distance
    type: quantity
    variables:
      u: { from: 12, to: 27 }
      t: { from: 0.7, to: 1.5, step: 0.1 }
      a: { from: 4, to: 7 }
      result: u t + u^2 / (2 a)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((u^2 / (2 a)) / result - 1) > 0.06
    stem: |
      A driver at <<u>> m s⁻¹ sees a slip ahead. The speed stays constant for <<t>> s, and then the car slows at <<a>> m s⁻². Find the total distance from seeing the slip to stopping.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(u^2 / (2 a), 6)>> m
        name: Leaves out a stage of the motion
        feedback: The motion has more than one stage. Include each of them.
    hints:
      - Find the reaction distance and the braking distance separately.
    solution: Reacting takes $<<u>> \times <<t>> = <<u t>>$ m. Braking takes $\frac{<<u>>^2}{2 \times <<a>>} = <<round(u^2 / (2 a), 2)>>$ m. The total is **<<shown>> m**.
  - slug: thrown-up
    type: quantity
    variables:
      u: { from: 6, to: 13, step: 0.5 }
      h: { from: 1.2, to: 2, step: 0.1 }
      result: h + u^2 / 19.6
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A ball leaves a hand <<h>> m above the ground, moving straight up at <<u>> m s⁻¹. Find its greatest height above the ground. Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    hints:
      - At the top, its velocity is zero.
    solution: It rises $\frac{<<u>>^2}{2 \times 9.8} = <<round(u^2 / 19.6, 2)>>$ m. Adding the starting height gives **<<shown>> m**.
  - slug: train-stages
    type: quantity
    variables:
      a: { from: 0.5, to: 1, step: 0.1 }
      t: { from: 10, to: 20, step: 2 }
      s: { from: 20, to: 50, step: 5 }
      result: a t^2 / 2 + a t s
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((a t s) / result - 1) > 0.06
    stem: |
      A train leaves Petone from rest, and accelerates at <<a>> m s⁻² for <<t>> s. It then holds its speed for <<s>> s. Find the total distance travelled.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    mistakes:
      - answer: <<round(a t s, 6)>> m
        name: Leaves out a stage of the motion
        feedback: The motion has more than one stage. Include each of them.
    hints:
      - Find the speed at the end of the first stage.
    solution: It reaches $at = <<a t>>$ m s⁻¹ after $\frac12 at^2 = <<a t^2 / 2>>$ m. It then covers $<<a t>> \times <<s>> = <<a t s>>$ m. The total is **<<shown>> m**.
