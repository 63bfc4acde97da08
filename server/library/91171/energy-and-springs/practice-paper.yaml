type: paper
title: Practice paper
minutes: 50
text: You need a calculator. Keep full values until the last line of your working.
questions:
  - slug: ferry
    grade: achieved
    schedule: Finds a final velocity from a constant acceleration.
    type: quantity
    variables:
      u: { from: 2, to: 5 }
      a: { from: 0.1, to: 0.3, step: 0.05 }
      t: { from: 10, to: 20, step: 2 }
      result: u + a t
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((a t) / result - 1) > 0.06
    stem: |
      A ferry moving at <<u>> m s⁻¹ speeds up at <<a>> m s⁻² for <<t>> s. Find its final speed.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(a t, 6)>> m/s
        name: Leaves out the initial velocity
        feedback: The object was already moving at the start. Include that velocity.
    hints:
      - Use $v_f = v_i + at$.
    solution: $<<u>> + <<a>> \times <<t>>$ gives **<<shown>> m s⁻¹**.
  - slug: rod
    grade: achieved
    schedule: Calculates the torque of a weight.
    type: quantity
    variables:
      m: { from: 1.5, to: 4, step: 0.5 }
      d: { from: 1.2, to: 2.4, step: 0.2 }
      result: 9.8 m d
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((m d) / result - 1) > 0.06
    stem: |
      A <<m>> kg snapper hangs from a stiff, horizontal rod, <<d>> m from the hand that holds the rod. Find the torque of the snapper's weight about the hand. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N m
    tolerance: 2%
    mistakes:
      - answer: <<round(m d, 6)>> N m
        name: Confuses mass with weight
        feedback: Mass is in kilograms and weight is a force. Check where you need $g$.
    hints:
      - Find the weight first.
    solution: $<<m>> \times 9.8 \times <<d>>$ gives **<<shown>> N m**.
  - slug: kart
    grade: achieved
    schedule: Calculates a centripetal force.
    type: quantity
    variables:
      m: { from: 120, to: 180, step: 10 }
      v: { from: 6, to: 11 }
      r: { from: 15, to: 30, step: 5 }
      result: m v^2 / r
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((m v / r) / result - 1) > 0.06
    stem: |
      A <<m>> kg go-kart rounds a bend of radius <<r>> m at a steady <<v>> m s⁻¹. Find the centripetal force.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    mistakes:
      - answer: <<round(m v / r, 6)>> N
        name: Forgets to square
        feedback: Check which quantity in the formula is squared.
    hints:
      - Use $F_c = mv^2/r$.
    solution: $<<m>> \times <<v>>^2 \div <<r>>$ gives **<<shown>> N**.
  - slug: waka
    grade: achieved
    schedule: Finds a speed from momentum and mass.
    type: quantity
    variables:
      m: { from: 150, to: 250, step: 10 }
      p: { from: 400, to: 700, step: 50 }
      result: p / m
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A waka ama and its paddlers have a mass of <<m>> kg and a momentum of <<p>> kg m s⁻¹. Find their speed.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    hints:
      - Rearrange $p = mv$.
    solution: $<<p>> \div <<m>>$ gives **<<shown>> m s⁻¹**.
  - slug: bow
    grade: achieved
    schedule: Calculates the energy stored in a spring.
    type: quantity
    variables:
      k: { from: 200, to: 400, step: 25 }
      x: { from: 0.3, to: 0.6, step: 0.05 }
      result: k x^2 / 2
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((k x^2) / result - 1) > 0.06
    stem: |
      A spring with constant <<k>> N m⁻¹ is stretched by <<x>> m. Find the energy stored.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> J
    tolerance: 2%
    mistakes:
      - answer: <<round(k x^2, 6)>> J
        name: Leaves out the half
        feedback: Check the formula for a factor of one half.
    hints:
      - Use $\frac12 kx^2$.
    solution: $\frac12 \times <<k>> \times <<x>>^2$ gives **<<shown>> J**.
  - slug: hang-time
    grade: merit
    schedule: Resolves a velocity and uses the vertical motion to find the time of flight.
    type: quantity
    variables:
      v: { from: 15, to: 24 }
      a: { from: 50, to: 70, step: 5 }
      u: v sin(a pi / 180)
      result: u / 4.9
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((u / 9.8) / result - 1) > 0.06
    stem: |
      A ball is kicked from level ground at <<v>> m s⁻¹, at <<a>>° above the horizontal. How long is it in the air? Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> s
    tolerance: 2%
    mistakes:
      - answer: <<round(u / 9.8, 6)>> s
        name: Confuses time to the top with time of flight
        feedback: Does your time cover the trip up, or the trip up and down?
    hints:
      - Find the time to the top first.
    solution: $v_y = <<round(u, 2)>>$ m s⁻¹. Dividing by 9.8 and doubling gives **<<shown>> s**.
  - slug: sign
    grade: merit
    schedule: Balances torques, including the weight of the beam.
    type: quantity
    variables:
      L: { from: 2, to: 3, step: 0.5 }
      w: { from: 40, to: 90, step: 10 }
      S: { from: 100, to: 200, step: 20 }
      d: { from: 0.5, to: 1.5, step: 0.25 }
      result: w / 2 + S d / L
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((S d / L) / result - 1) > 0.06
    stem: |
      A uniform, level beam is <<L>> m long and weighs <<w>> N. It is hinged at one end, and held by a vertical wire at the other. A <<S>> N sign hangs <<d>> m from the hinge. Find the tension in the wire.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> N
    tolerance: 2%
    mistakes:
      - answer: <<round(S d / L, 6)>> N
        name: Leaves out the weight of the beam
        feedback: The beam has weight too, which acts at its centre.
    hints:
      - Take torques about the hinge.
    solution: $F \times <<L>> = <<w>> \times <<decimal(L / 2)>> + <<S>> \times <<d>>$, which gives **<<shown>> N**.
  - slug: tackle
    grade: merit
    schedule: Conserves momentum when two moving objects join.
    type: quantity
    variables:
      m: { from: 80, to: 100, step: 5, except: [80, 85] }
      n: { from: 60, to: 75, step: 5 }
      u: { from: 6, to: 8, step: 0.5 }
      w: { from: 2, to: 4 }
      result: (m u + n w) / (m + n)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs(((m u + n w) / m) / result - 1) > 0.06
    stem: |
      A <<m>> kg player running at <<u>> m s⁻¹ grabs a <<n>> kg player running the same way at <<w>> m s⁻¹. Find their shared speed just afterwards, ignoring external forces.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round((m u + n w) / m, 6)>> m/s
        name: Uses the wrong mass
        feedback: Which objects are moving at this velocity? Use the mass of those.
    hints:
      - Add their momenta.
    solution: The total momentum is <<m u + n w>> kg m s⁻¹. Dividing by <<m + n>> kg gives **<<shown>> m s⁻¹**.
  - slug: hoist
    grade: merit
    schedule: Links work against gravity to power.
    type: quantity
    variables:
      m: { from: 30, to: 80, step: 10, except: [80] }
      h: { from: 4, to: 9 }
      t: { from: 8, to: 16, step: 2 }
      result: 9.8 m h / t
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((m h / t) / result - 1) > 0.06
    stem: |
      A hoist lifts a <<m>> kg load through <<h>> m in <<t>> s, at a steady speed. Find its useful power. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> W
    tolerance: 2%
    mistakes:
      - answer: <<round(m h / t, 6)>> W
        name: Confuses mass with weight
        feedback: Mass is in kilograms and weight is a force. Check where you need $g$.
    hints:
      - Find the energy gained.
    solution: The load gains $mgh = <<9.8 m h>>$ J. Dividing by <<t>> s gives **<<shown>> W**.
  - slug: water-slide
    grade: excellence
    schedule: Combines conservation of energy with projectile motion.
    type: quantity
    variables:
      h: { from: 2, to: 5, step: 0.5 }
      d: { from: 0.8, to: 1.6, step: 0.2 }
      result: 2 sqrt(h d)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A swimmer starts from rest and goes down a frictionless slide, losing <<h>> m of height. She leaves it horizontally, <<d>> m above a pool. How far does she travel horizontally in the air? Ignore air resistance. Use $g = 9.8$ m s⁻².

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m
    tolerance: 2%
    hints:
      - Find her launch speed from energy, then her time in the air.
    solution: $v = \sqrt{2gh} = <<round(sqrt(19.6 h), 2)>>$ m s⁻¹. Then $<<d>> = 4.9t^2$ gives $t = <<round(sqrt(d / 4.9), 3)>>$ s. Their product is **<<shown>> m**.
  - slug: spring-circle
    grade: excellence
    schedule: Equates the spring force with the centripetal force, using the stretched length as the radius.
    type: quantity
    variables:
      m: { from: 0.2, to: 0.5, step: 0.1 }
      k: { from: 40, to: 90, step: 10 }
      L: { from: 0.4, to: 0.7, step: 0.1 }
      x: { from: 0.1, to: 0.25, step: 0.05 }
      result: sqrt(k x (L + x) / m)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((k x (L + x) / m) / result - 1) > 0.06
    stem: |
      A <<m>> kg puck circles on a frictionless, level table, held by a light spring fixed at the centre. The spring has constant <<k>> N m⁻¹, and has stretched from <<L>> m to <<L + x>> m. Find the speed of the puck.

      Give your answer to at least three significant figures, with its unit.
    answer: <<round(result, 6)>> m/s
    tolerance: 2%
    mistakes:
      - answer: <<round(k x (L + x) / m, 6)>> m/s
        name: Forgets the square root
        feedback: You have found the square of the quantity. One step is left.
    hints:
      - The spring provides the centripetal force.
    solution: $F = kx = <<k x>>$ N, and $r = <<L + x>>$ m. Then $v = \sqrt{Fr/m}$ gives **<<shown>> m s⁻¹**.
  - slug: helmet
    grade: excellence
    schedule: Explains that the same change in momentum over a longer time needs a smaller force.
    type: written
    stem: A cycle helmet has a foam liner that crushes in a crash. Use momentum to explain fully how it protects the head.
    guide:
      - grade: Achieved
        criteria: States that the foam lengthens the stop or reduces the force.
      - grade: Merit
        criteria: Links a longer time to a smaller force, using impulse.
      - grade: Excellence
        criteria: Also explains why the change in momentum is unchanged, and links the smaller force to less injury.
    hints:
      - What is the same with and without the foam?
    solution: The head has the same mass, and goes from the same speed to rest. So its change in momentum is the same with or without foam. The foam crushes, which makes the stop take longer. Since $F = \Delta p/\Delta t$, the average force is smaller, and injury is less likely.
