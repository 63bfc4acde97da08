title: 'Practice: collisions and rebounds'
minutes: 12
ask: 5
questions:
  - slug: head-on
    type: quantity
    variables:
      m: { from: 3, to: 6 }
      n: { from: 1, to: 3, step: 0.5 }
      u: { from: 3, to: 5, step: 0.5 }
      w: { from: 0.5, to: 2, step: 0.5 }
      result: (m u - n w) / (m + n)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs(((m u + n w) / (m + n)) / result - 1) > 0.06
      - abs(((m u - n w) / m) / result - 1) > 0.06
    stem: |
      A <<m>> kg trolley moving at <<u>> m s⁻¹ meets a <<n>> kg trolley moving the opposite way at <<w>> m s⁻¹. They stick together. Find their speed, ignoring friction.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round((m u + n w) / (m + n), 6)>> m/s
        name: Ignores the direction of a vector
        feedback: Choose a positive direction, and give the opposite direction a minus sign.
      - answer: <<round((m u - n w) / m, 6)>> m/s
        name: Uses the wrong mass
        feedback: Which objects are moving at this velocity? Use the mass of those.
    hints:
      - One of the velocities is negative.
    solution: Total momentum is $<<m>> \times <<u>> - <<n>> \times <<w>> = <<m u - n w>>$ kg m s⁻¹. Dividing by <<m + n>> kg gives **<<shown>> m s⁻¹**.
  - slug: skaters
    type: quantity
    variables:
      m: { from: 40, to: 55, step: 5 }
      n: { from: 60, to: 90, step: 5 }
      v: { from: 1.2, to: 2.8, step: 0.2 }
      result: m v / n
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((m v / (m + n)) / result - 1) > 0.06
    stem: |
      Two skaters at rest push apart. The <<m>> kg skater moves off at <<v>> m s⁻¹. Find the speed of the <<n>> kg skater, ignoring friction.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(m v / (m + n), 6)>> m/s
        name: Uses the wrong mass
        feedback: Which objects are moving at this velocity? Use the mass of those.
    hints:
      - The total momentum stays at zero.
    solution: Each has <<m v>> kg m s⁻¹, in opposite directions. Dividing by <<n>> kg gives **<<shown>> m s⁻¹**.
  - slug: rebound
    type: quantity
    variables:
      u: { from: 16, to: 28 }
      v: { from: 8, to: 14 }
      t: { from: 0.004, to: 0.008, step: 0.001 }
      result: 0.058 (u + v) / t
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((0.058 (u - v) / t) / result - 1) > 0.06
    stem: |
      A 0.058 kg tennis ball hits a wall at <<u>> m s⁻¹ and bounces straight back at <<v>> m s⁻¹. Contact lasts <<t>> s. Find the size of the average force from the wall.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    mistakes:
      - answer: <<round(0.058 (u - v) / t, 6)>> N
        name: Ignores the direction of a vector
        feedback: Choose a positive direction, and give the opposite direction a minus sign.
    hints:
      - The velocity changes sign.
    solution: The velocity changes by <<u + v>> m s⁻¹, because it reverses. $F = 0.058 \times <<u + v>> \div <<t>>$, which gives **<<shown>> N**.
