title: 'Practice: directions, grids and solids'
minutes: 10
ask: 5
questions:
  - slug: mark-the-hut
    type: plot
    variables:
      a: { from: 1, to: 9 }
      b: { from: 1, to: 9 }
    constraints:
      - a != b
    stem: A hut is at (<<a>>, <<b>>) on this map grid. Mark the hut.
    graph:
      alt: A grid from 0 to 10 across and up.
      x: { from: 0, to: 10, step: 1 }
      y: { from: 0, to: 10, step: 1 }
    count: 1
    answer:
      - - <<a>>
        - <<b>>
    mistakes:
      - answer:
          - - <<b>>
            - <<a>>
        name: Swaps across and up
        feedback: The first number goes across. The second number goes up.
    hints:
      - The first number goes across. The second goes up.
    solution: Start at 0. Go <<a>> across, then <<b>> up.
  - slug: which-way
    type: choice
    variables:
      who: { oneOf: [Aroha, Sione, Mei, Nikau, Priya, Jack] }
      t: { oneOf: [90, 270] }
      d:
        {
          oneOf:
            [
              { start: north, right: east, back: south, left: west },
              { start: east, right: south, back: west, left: north },
              { start: south, right: west, back: north, left: east },
              { start: west, right: north, back: east, left: south },
            ],
        }
    stem: <<who>> faces <<start>>, then turns <<t>>° clockwise. Which way is <<who>> facing now?
    options:
      - <<start>>
      - <<if(t = 90, right, left)>>
      - <<if(t = 90, left, right)>>
      - <<back>>
    answer: 2
    mistakes:
      - answer: 3
        name: Turns the wrong way
        feedback: Clockwise is the way that the hands of a clock move.
    hints:
      - Each 90° is a quarter turn. Clockwise goes north, east, south, west.
    solution: Count a quarter turn for each 90°. A turn of <<t>>° clockwise from <<start>> ends at **<<if(t = 90, right, left)>>**.
  - slug: prism-faces
    type: number
    variables:
      n: { oneOf: [3, 4, 5, 6, 8] }
      thing: { oneOf: [gift box, biscuit tin, lolly box, pencil case] }
    stem: A closed <<thing>> is a prism. Each end is a shape with <<n>> straight sides. How many faces does it have altogether?
    answer: <<n + 2>>
    unit: faces
    mistakes:
      - answer: <<n>>
        name: Misses hidden faces
        feedback: The two ends are faces too.
    hints:
      - There is one rectangle for each side of the end shape. Remember the ends.
    solution: It has <<n>> rectangles and 2 ends. That makes **<<n + 2>> faces**.
