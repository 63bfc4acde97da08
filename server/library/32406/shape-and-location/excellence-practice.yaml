title: 'Practice: making things fit'
minutes: 10
ask: 5
questions:
  - slug: packing-cubes
    type: number
    variables:
      a: { from: 45, to: 65, step: 5 }
      b: { from: 30, to: 40, step: 5 }
      c: { from: 25, to: 35, step: 5 }
      k: { oneOf: [8, 10, 12] }
      p: floor(a/k)
      q: floor(b/k)
      r: floor(c/k)
    constraints:
      - floor(a b c/k^3) != p q r
      - p q != p q r
    stem: The inside of a carton is <<a>> cm long, <<b>> cm wide and <<c>> cm high. You stack cube-shaped boxes in it, in straight rows. Each box is <<k>> cm along every edge. How many fit with the lid shut?
    answer: <<decimal(p q r)>>
    unit: boxes
    mistakes:
      - answer: <<decimal(floor(a b c/k^3))>>
        name: Divides volumes instead of fitting boxes
        feedback: Boxes cannot be cut up. Count how many fit along each edge.
      - answer: <<decimal(p q)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - How many whole boxes fit along, across and up?
    solution: |
      <<p>> fit along, <<q>> fit across and <<r>> fit up.

      <<p>> × <<q>> × <<r>> = **<<p q r>> boxes**.
  - slug: row-of-tables
    type: number
    variables:
      k: { from: 2, to: 3 }
      n: { from: 5, to: 14 }
      t: 2 k n + 2
    stem: A table seats <<k>> people on each long side and 1 person at each end. Tables are joined end to end in one row. Nobody can sit at a join. What is the smallest number of tables that will seat <<t>> people?
    answer: <<n>>
    unit: tables
    mistakes:
      - answer: <<ceiling(t/(2 k + 2))>>
        name: Counts covered sides
        feedback: Some end seats are lost when the tables are joined.
    hints:
      - Only two people sit at the ends, however long the row is.
    solution: |
      Take off the 2 people at the ends, to leave <<t - 2>>. Each table seats <<2 k>> along its sides.

      <<t - 2>> ÷ <<2 k>> = **<<n>> tables**.
  - slug: lost-scale
    type: number
    variables:
      s: { oneOf: [2, 4, 5] }
      a: { from: 4, to: 9 }
      b: { from: 3, to: 8 }
    constraints:
      - a != b
      - b s != b
      - b s s != b
    stem: A plan has no scale on it. A wall that is really <<a>> m long is <<a s>> cm long on the plan. A deck is <<b s>> cm long on the same plan. How long is the real deck?
    answer: <<decimal(b)>>
    unit: m
    mistakes:
      - answer: <<decimal(b s)>>
        name: Ignores the scale
        feedback: Check what each step on the scale stands for.
      - answer: <<decimal(b s s)>>
        name: Chooses the wrong operation
        feedback: Picture what is happening. Do you need to add, take away, multiply or divide?
    hints:
      - How many centimetres on the plan stand for 1 m?
    solution: |
      1 m is <<a s>> ÷ <<a>> = <<s>> cm on the plan.

      The deck is <<b s>> ÷ <<s>> = **<<b>> m** long.
