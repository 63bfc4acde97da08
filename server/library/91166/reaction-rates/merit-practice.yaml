title: 'Practice: explaining with collisions'
minutes: 12
ask: 5
questions:
  - slug: rate-in-an-interval
    type: number
    variables:
      a: { from: 30, to: 46, step: 2 }
      d: { from: 12, to: 24, step: 2 }
      t: { from: 1, to: 3 }
      result: d / (60 t)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((d / t) / result - 1) > 0.06
      - abs(((a + d) / (60 t)) / result - 1) > 0.06
    stem: |
      A reaction has made <<a>> mL of gas after <<t>> min, and <<a + d>> mL after <<2 t>> min. Find the average rate between these two times, in mL s⁻¹.

      Give your answer to at least three significant figures.
    unit: mL s⁻¹
    answer: <<round(result, 6)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(d / t, 6)>>
        name: Leaves a time in minutes
        feedback: The rate is per second. Change the time first.
      - answer: <<round((a + d) / (60 t), 6)>>
        name: Uses a total instead of a change
        feedback: Subtract the earlier reading from the later one.
    hints:
      - Find the extra gas, and the extra time in seconds.
    solution: It makes <<d>> mL more in <<60 t>> s, which is **<<shown>> mL s⁻¹**.
  - slug: catalysed-barrier
    type: number
    variables:
      r: { from: 30, to: 70, step: 5 }
      p: { from: 140, to: 200, step: 10 }
      d: { from: 20, to: 55, step: 5 }
    stem: On an energy diagram, the reactants are at <<r>> kJ mol⁻¹ and the peak is at <<p>> kJ mol⁻¹. A catalyst lowers the peak by <<d>> kJ mol⁻¹. Find the activation energy with the catalyst.
    answer: <<p - d - r>>
    unit: kJ mol⁻¹
    mistakes:
      - answer: <<p - d>>
        name: Measures activation energy from zero
        feedback: The climb starts at the energy of the reactants.
    hints:
      - Find the new peak, then the climb from the reactants.
    solution: The new peak is at <<p - d>> kJ mol⁻¹. Subtracting <<r>> gives **<<p - d - r>> kJ mol⁻¹**.
  - slug: why-concentration
    type: choice
    variables:
      a: { from: 0.2, to: 0.8, step: 0.2 }
      b: { from: 1.2, to: 2, step: 0.2 }
      solid: { oneOf: [Zinc, Magnesium, Marble] }
    stem: <<solid>> reacts faster in <<b>> mol L⁻¹ HCl than in <<a>> mol L⁻¹ HCl, at the same temperature. Why?
    options:
      - More ions per unit volume give more frequent collisions
      - Faster ions hit the solid with more energy each time
      - A lower activation energy lets more collisions succeed
      - More of the solid is exposed to collisions with the ions
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks every rate factor gives particles more energy
        feedback: Only one factor changes how fast particles move. Has it changed here?
      - answer: 3
        name: Thinks only of lowering the activation energy
        feedback: Activation energy belongs to the pathway. Has the pathway changed?
    hints:
      - What does concentration measure?
    solution: There are more acid particles per unit volume. They collide with the solid more often, giving more successful collisions per second.
  - slug: why-temperature
    type: choice
    variables:
      a: { from: 15, to: 25 }
      b: { from: 40, to: 60, step: 5 }
    stem: A reaction is much faster at <<b>> °C than at <<a>> °C. What is the main reason?
    options:
      - A greater share of collisions reach the activation energy
      - The activation energy is lower at the higher temperature
      - There are more reacting particles in each unit of volume
      - The particles swell, which makes them much easier to hit
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks only of lowering the activation energy
        feedback: Activation energy belongs to the pathway. Has the pathway changed?
    hints:
      - Think about the energy of each collision.
    solution: Hotter particles have more kinetic energy, so a greater proportion of collisions succeed. The activation energy is unchanged.
