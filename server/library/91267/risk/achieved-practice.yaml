title: 'Practice: absolute risk'
minutes: 10
ask: 5
questions:
  - slug: risk-for-a-group
    type: number
    variables:
      a: { from: 8, to: 30 }
      b: { from: 90, to: 200 }
      c: { from: 5, to: 20 }
      d: { from: 100, to: 220 }
      result: a/(a+b)
    constraints:
      - abs(result - (a/b)) > 0.003
      - abs(result - (a/(a+c))) > 0.003
    stem: |-
      A farm records foot problems in its sheep.

      | Group | Lame | Not lame |
      | --- | --- | --- |
      | Wet paddock | <<a>> | <<b>> |
      | Dry paddock | <<c>> | <<d>> |

      Find the risk of being lame for a sheep in the wet paddock.

      Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(a/b, 3)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
      - answer: <<round(a/(a+c), 3)>>
        name: Reverses the condition
        feedback: Check which fact is already known. That fact sets the group that you divide by.
    hints:
      - Find the total for the wet paddock.
    solution: $<<a>> \div <<a+b>>$ gives <<round(result, 3)>>.

  - slug: rate-per-thousand
    type: number
    variables:
      n: { oneOf: [2000, 2500, 4000, 5000] }
      a: { from: 20, to: 160, step: 20 }
      result: 1000*a/n
    stem: A ski field had <<n>> visitors in a week, and <<a>> of them needed first aid. Write this risk as a number per 1000 visitors.
    answer: <<decimal(result)>>
    hints:
      - Find the risk as a decimal first.
    solution: $<<a>> \div <<n>> \times 1000 = <<decimal(result)>>$ per 1000.

  - slug: one-in-so-many
    type: number
    variables:
      k: { oneOf: [20, 25, 40, 50, 80] }
      j: { from: 6, to: 40 }
      result: j
    stem: The risk that a parcel is damaged is 1 in <<k>>. How many damaged parcels are expected among <<k*j>>?
    answer: <<decimal(result)>>
    hints:
      - Write the risk as a fraction.
    solution: $\frac{1}{<<k>>} \times <<k*j>> = <<decimal(result)>>$ parcels.
