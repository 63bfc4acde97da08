title: 'Practice: comparing experiments'
minutes: 12
ask: 5
questions:
  - slug: final-volume
    type: number
    variables:
      m: { from: 0.04, to: 0.1, step: 0.02 }
      k: { from: 2, to: 4 }
      t: { from: 35, to: 50, step: 5 }
    stem: At 20 °C, <<m>> g of magnesium ribbon in excess acid makes <<1000 m>> mL of gas. A second trial uses <<k m>> g of powder in excess acid at <<t>> °C. What is its final volume of gas, measured under the same conditions as the first?
    answer: <<1000 k m>>
    unit: mL
    hints:
      - Which change affects how much is made, rather than how fast?
    solution: Powder and heat change only the rate. There is <<k>> times as much of the limiting reactant, so it makes **<<1000 k m>> mL**.
  - slug: predict-time
    type: number
    variables:
      t: { from: 30, to: 70, step: 5 }
      v: { from: 10, to: 40, step: 5 }
      result: 50 t / v
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      A cross under 50 mL of thiosulfate solution disappears <<t>> s after acid is added. The trial is repeated with <<v>> mL of that solution made up to 50 mL with water. Assume that the average rate is proportional to the starting thiosulfate concentration. Predict the new time, in seconds.

      Give your answer to at least three significant figures.
    unit: s
    answer: <<round(result, 6)>>
    tolerance: 2%
    hints:
      - What happens to the concentration, and so to the rate?
    solution: The concentration and the rate are multiplied by $<<v / 50>>$. Time is inversely proportional to rate, so it is $<<t>> \times 50 \div <<v>>$, or **<<shown>> s**.
  - slug: speed-and-amount
    type: choice
    variables:
      record:
        oneOf:
          - {
              change: the acid is warmer,
              rate: A higher,
              wrong: A lower,
              amount: larger,
              why: Collisions are more frequent and more energetic.,
            }
          - {
              change: the acid is colder,
              rate: A lower,
              wrong: A higher,
              amount: smaller,
              why: Collisions are less frequent and less energetic.,
            }
          - {
              change: the solid is in smaller pieces,
              rate: A higher,
              wrong: A lower,
              amount: larger,
              why: More surface gives more collisions per second.,
            }
          - {
              change: the acid is more dilute,
              rate: A lower,
              wrong: A higher,
              amount: smaller,
              why: Fewer ions per unit volume give fewer collisions per second.,
            }
          - {
              change: there is twice the volume of the same acid,
              rate: The same,
              wrong: A higher,
              amount: larger,
              why: 'The concentration is unchanged, so the collision frequency is too.',
            }
      solid: { oneOf: [zinc, magnesium, calcium carbonate] }
    stem: 'A sample of <<solid>> reacts completely with excess hydrochloric acid. The trial is repeated with one change: <<change>>. The acid is still in excess. What happens to the starting rate and the final mass of gas?'
    options:
      - <<rate>> rate, and the same mass of gas
      - <<rate>> rate, and a <<amount>> mass of gas
      - <<wrong>> rate, and the same mass of gas
      - <<wrong>> rate, and a <<amount>> mass of gas
    answer: 1
    hints:
      - Think about collisions first, and then the limiting reactant.
    solution: <<why>> The amount of the limiting solid is unchanged, so the mass of gas is too.
