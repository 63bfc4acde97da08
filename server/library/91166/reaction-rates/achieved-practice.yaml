title: 'Practice: what changes a rate'
minutes: 12
ask: 5
questions:
  - slug: average-rate
    type: number
    variables:
      v: { from: 24, to: 72, step: 2 }
      t: { from: 15, to: 45, step: 5 }
      result: v / t
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      Magnesium reacts with acid, making <<v>> mL of hydrogen in <<t>> s. Find the average rate, in mL s⁻¹.

      Give your answer to at least three significant figures.
    unit: mL s⁻¹
    answer: <<round(result, 6)>>
    tolerance: 2%
    hints:
      - Divide the volume by the time.
    solution: $<<v>> \div <<t>>$ gives **<<shown>> mL s⁻¹**.
  - slug: name-the-factor
    type: choice
    variables:
      record:
        oneOf:
          - {
              story: Flour dust burns much faster than a heap of the same flour.,
              key: Surface area,
              one: Temperature,
              two: A catalyst,
              three: Pressure,
              why: More particles are exposed to oxygen.,
            }
          - {
              story: Milk sours faster on the bench than in the fridge.,
              key: Temperature,
              one: Surface area,
              two: Concentration,
              three: Pressure,
              why: Warmer particles have more kinetic energy.,
            }
          - {
              story: A stain fades faster in bleach than in watered-down bleach.,
              key: Concentration,
              one: Surface area,
              two: Temperature,
              three: A catalyst,
              why: There are more bleach particles in each millilitre.,
            }
          - {
              story: 'Hydrogen peroxide breaks down faster with a black powder, all of which is left at the end.',
              key: A catalyst,
              one: Concentration,
              two: Temperature,
              three: Pressure,
              why: The powder speeds up the reaction without being used up.,
            }
          - {
              story: A crushed antacid tablet fizzes faster than a whole one.,
              key: Surface area,
              one: Concentration,
              two: Temperature,
              three: A catalyst,
              why: More particles of the solid are exposed.,
            }
          - {
              story: A glow stick reacts faster in warm water than in iced water.,
              key: Temperature,
              one: Concentration,
              two: Surface area,
              three: A catalyst,
              why: Warmer particles have more kinetic energy.,
            }
    stem: <<story>> Which factor explains the difference in rate?
    options:
      - <<key>>
      - <<one>>
      - <<two>>
      - <<three>>
    answer: 1
    hints:
      - Find the one thing that differs between the two cases.
    solution: <<key>> is what differs. <<why>>
  - slug: speed-it-up
    type: choice
    variables:
      record:
        oneOf:
          - { key: Warming the acid beforehand }
          - { key: Grinding the solid to a powder }
          - { key: Using more concentrated acid }
      solid: { oneOf: [magnesium, zinc, marble, limestone] }
      liquid: { oneOf: [hydrochloric acid, ethanoic acid] }
    stem: Pieces of <<solid>> react with <<liquid>>. Which change makes the reaction faster?
    options:
      - <<key>>
      - Using acid that is more dilute
      - Using one lump of the same mass
      - Standing the flask in iced water
    answer: 1
    hints:
      - Which change gives more successful collisions each second?
    solution: <<key>> gives more successful collisions each second. The other changes give fewer.
  - slug: key-term
    type: text
    variables:
      record:
        oneOf:
          - {
              clue: the minimum energy that colliding particles need to react.,
              term: activation energy,
              other: the activation energy,
              third: Ea,
              fourth: activation barrier,
            }
          - {
              clue: a substance that speeds up a reaction without being used up.,
              term: catalyst,
              other: a catalyst,
              third: catalysts,
              fourth: the catalyst,
            }
          - {
              clue: the amount of a dissolved substance in each litre of solution.,
              term: concentration,
              other: the concentration,
              third: molarity,
              fourth: molar concentration,
            }
    stem: 'Name this, in one or two words: <<clue>>'
    answer: <<term>>
    alsoAccept:
      - <<other>>
      - <<third>>
      - <<fourth>>
    hints:
      - It is one of the key terms used to explain rates.
    solution: This is the meaning of **<<term>>**.
