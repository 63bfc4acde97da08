title: 'Practice: units, edges and clocks'
minutes: 10
ask: 5
questions:
  - slug: changing-units
    type: number
    variables:
      k: { from: 11, to: 39 }
      a: decimal(k/10)
      r:
        {
          oneOf:
            [
              { thing: A bag of kūmara weighs, big: kilograms, small: grams },
              { thing: A bush walk is, big: kilometres, small: metres },
              { thing: A jug holds, big: litres, small: millilitres },
            ],
        }
    constraints:
      - 10 k != 100 k
    stem: <<thing>> <<a>> <<big>>. How many <<small>> is that?
    answer: <<decimal(100 k)>>
    mistakes:
      - answer: <<decimal(10 k)>>
        name: Uses the wrong conversion factor
        feedback: Check how many of the small unit make one of the big unit.
    hints:
      - You are going from a big unit to a small one, so multiply.
    solution: |
      To change <<big>> to <<small>>, multiply by 1000.

      <<a>> × 1000 = **<<100 k>> <<small>>**.
  - slug: garden-fence
    type: number
    variables:
      a: { from: 6, to: 12 }
      b: { from: 3, to: 5 }
    constraints:
      - a + b != 2 a + 2 b
      - a b != 2 a + 2 b
    stem: |
      This garden is a rectangle. How many metres of fence go all the way around it?

      ```figure
      kind: diagram
      alt: 'A rectangle <<a>> m long and <<b>> m wide.'
      polygons:
        - { corners: [[0, 0], ['<<a>>', 0], ['<<a>>', '<<b>>'], [0, '<<b>>']], sides: ['<<a>> m', '<<b>> m', null, null], shade: true }
      ```
    answer: <<decimal(2 a + 2 b)>>
    unit: m
    mistakes:
      - answer: <<decimal(a + b)>>
        name: Adds only two sides
        feedback: A rectangle has four sides. Have you counted them all?
      - answer: <<decimal(a b)>>
        name: Mixes up area and perimeter
        feedback: Do you need the distance around the edge, or the space inside?
    hints:
      - Add all four sides.
    solution: <<a>> + <<b>> + <<a>> + <<b>> = **<<2 a + 2 b>> m**.
  - slug: bus-trip
    type: number
    variables:
      h: { from: 7, to: 10 }
      a: { from: 25, to: 55, step: 5 }
      b: { from: 10, to: 40, step: 5 }
    constraints:
      - 100 - a + b != 60 - a + b
    stem: A bus leaves at <<h>>:<<a>> am. It arrives at <<h + 1>>:<<b>> am. How many minutes does the trip take?
    answer: <<decimal(60 - a + b)>>
    unit: minutes
    mistakes:
      - answer: <<decimal(100 - a + b)>>
        name: Treats an hour as 100 minutes
        feedback: An hour has 60 minutes, not 100.
    hints:
      - How many minutes is it until <<h + 1>>:00?
    solution: |
      It is <<60 - a>> minutes to <<h + 1>>:00. Then it is <<b>> more.

      That makes **<<60 - a + b>> minutes**.
