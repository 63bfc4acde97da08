title: 'Practice: safety and elastic collisions'
minutes: 12
ask: 5
questions:
  - slug: energy-lost
    type: quantity
    variables:
      m: { from: 2, to: 5 }
      n: { from: 1, to: 6 }
      u: { from: 2, to: 6 }
      v: m u / (m + n)
      result: m u^2 / 2 - (m + n) v^2 / 2
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A <<m>> kg trolley at <<u>> m s⁻¹ hits a still <<n>> kg trolley on a frictionless track, and they stick. How much kinetic energy ($\frac12 mv^2$) is lost?

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> J
    tolerance: 2%
    hints:
      - Use momentum to find their shared speed.
    solution: Momentum gives $v = <<round(v, 3)>>$ m s⁻¹. Kinetic energy falls from <<decimal(m u^2 / 2)>> J to <<round((m + n) v^2 / 2, 2)>> J, a loss of **<<shown>> J**.
  - slug: crumple-zone
    type: quantity
    variables:
      m: { from: 55, to: 85, step: 5, except: [80, 85] }
      u: { from: 8, to: 14 }
      d: { from: 0.4, to: 0.9, step: 0.1 }
      result: m u^2 / (2 d)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((m u^2 / d) / result - 1) > 0.06
    stem: |
      In a crash test, a <<m>> kg dummy moving at <<u>> m s⁻¹ is brought to rest over <<d>> m, with constant deceleration. Find the size of the net force on it.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    mistakes:
      - answer: <<round(m u^2 / d, 6)>> N
        name: Leaves out the half
        feedback: Check the formula for a factor of one half.
    hints:
      - Use its average speed to find the stopping time.
    solution: The average speed is <<decimal(u / 2)>> m s⁻¹, so the stop takes <<round(2 d / u, 4)>> s. Dividing $\Delta p = <<m u>>$ kg m s⁻¹ by this gives **<<shown>> N**.
  - slug: stick-in-letters
    type: expression
    variables:
      k: { from: 2, to: 9 }
      n: { from: 2, to: 7 }
    constraints:
      - k != n
    stem: A wagon of mass $<<k>>m$ rolls at speed $v$ into a still wagon of mass $<<n>>m$, and they lock together. Ignoring friction, write their speed exactly, in terms of $v$.
    answer: <<k v / (k + n)>>
    mistakes:
      - answer: <<k v / n>>
        name: Uses the wrong mass
        feedback: Which objects are moving at this velocity? Use the mass of those.
    hints:
      - Conserve momentum, and see what cancels.
    solution: Momentum $<<k>>mv$ is now carried by a mass of $<<k + n>>m$. So the speed is $<<k v / (k + n)>>$.
  - slug: why-a-mat
    type: choice
    stem: A gymnast lands at the same speed on a thick mat and on a hard floor, and stops without bouncing. Why is the average net force on her smaller on the mat?
    options:
      - The same impulse takes a longer time
      - A smaller impulse takes the same time
      - The same impulse takes a shorter time
      - A smaller impulse takes a shorter time
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks padding reduces the impulse
        feedback: Compare the starting and final velocities in the two cases.
      - answer: 4
        name: Thinks padding reduces the impulse
        feedback: Compare the starting and final velocities in the two cases.
    hints:
      - What is her change in momentum in each case?
    solution: Her change in momentum is the same. The mat lengthens the stop, so $F = \Delta p/\Delta t$ is smaller.
