title: 'Practice: planning a job'
minutes: 10
ask: 5
questions:
  - slug: paint-tins
    type: number
    variables:
      a: { from: 9, to: 24 }
      k: { oneOf: [15, 20, 25] }
      n: { from: 2, to: 3 }
    constraints:
      - floor(2 a n/k) != ceiling(2 a n/k)
    stem: A fence is <<a>> m long and 2 m high. One side needs <<n>> coats of paint. One tin covers <<k>> m² with one coat. How many tins must you buy?
    answer: <<decimal(ceiling(2 a n/k))>>
    unit: tins
    mistakes:
      - answer: <<decimal(floor(2 a n/k))>>
        name: Rounds down when more is needed
        feedback: Would that be enough? Think about the part that is left over.
    hints:
      - Find the area. Then think about the coats.
    solution: |
      The area is <<2 a>> m². With <<n>> coats, that is <<2 a n>> m².

      Divide by <<k>> and round up, to get **<<ceiling(2 a n/k)>> tins**.
  - slug: tank-depth
    type: number
    variables:
      a: { from: 40, to: 80, step: 10 }
      b: { oneOf: [20, 25, 30, 40] }
      d: { from: 15, to: 35, step: 5 }
      w: a b d/1000
    constraints:
      - whole(w)
      - d != 40 - d
    stem: A fish tank is shaped like a box. It is <<a>> cm long, <<b>> cm wide and 40 cm high. You pour in <<w>> L of water. How far **below the top** is the water? (1 L is 1000 cm³.)
    answer: <<decimal(40 - d)>>
    unit: cm
    mistakes:
      - answer: <<decimal(d)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - Change the litres to cm³.
      - Divide by the area of the bottom to find the depth.
    solution: |
      The water is <<1000 w>> cm³. The bottom is <<a b>> cm².

      The depth is <<1000 w>> ÷ <<a b>> = <<d>> cm. So it is 40 − <<d>> = **<<40 - d>> cm** below the top.
  - slug: longest-stop
    type: number
    variables:
      s: { oneOf: [60, 80] }
      t: { oneOf: [75, 90, 105, 135, 150] }
      d: s t/60
      h: { from: 8, to: 9 }
      r: { oneOf: [15, 20, 25, 30, 40] }
      z: 60 h + t + r
      a: floor(z/60)
      b: mod(z, 60)
    constraints:
      - b >= 10
      - a < 12
      - t != r
    stem: A team leaves at <<h>>:00 am for a game <<d>> km away. While it is moving, the van averages <<s>> km each hour. The team must arrive by <<a>>:<<b>> am. What is the longest stop it can make, in minutes?
    answer: <<decimal(r)>>
    unit: minutes
    mistakes:
      - answer: <<decimal(t)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - Find the driving time in hours. Multiply by 60 to get minutes.
      - How many minutes does the team have altogether?
    solution: |
      Driving takes <<d>> ÷ <<s>> = <<decimal(t/60)>> hours, or <<t>> minutes.

      The team has <<t + r>> minutes. That leaves **<<r>> minutes** for a stop.
