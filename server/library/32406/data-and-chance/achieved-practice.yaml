title: 'Practice: graphs, middles and chances'
minutes: 10
ask: 5
questions:
  - slug: lunch-graph
    type: number
    variables:
      a: { from: 15, to: 30, step: 5 }
      b: { from: 5, to: 25, step: 5 }
      c: { from: 5, to: 30, step: 5 }
    constraints:
      - a > b
      - (a - b)/5 != a - b
      - a + b != a - b
    stem: |
      The graph shows lunches sold at a canteen. How many more pies than wraps were sold?

      ```figure
      kind: diagram
      alt: 'A bar graph. Pies reach <<a>>, wraps reach <<b>> and sushi reaches <<c>>.'
      polygons:
        - { corners: [[0.67, 0], [2.67, 0], [2.67, '<<decimal((a - 0) * 6 / 30)>>'], [0.67, '<<decimal((a - 0) * 6 / 30)>>']], shade: true, colour: purple }
        - { corners: [[4.0, 0], [6.0, 0], [6.0, '<<decimal((b - 0) * 6 / 30)>>'], [4.0, '<<decimal((b - 0) * 6 / 30)>>']], shade: true, colour: purple }
        - { corners: [[7.33, 0], [9.33, 0], [9.33, '<<decimal((c - 0) * 6 / 30)>>'], [7.33, '<<decimal((c - 0) * 6 / 30)>>']], shade: true, colour: purple }
      segments:
        - { from: [0, 0], to: [0, 6] }
        - { from: [0, 0], to: [10, 0] }
        - { from: [0, 1.0], to: [10, 1.0], colour: grey, dashed: true }
        - { from: [0, 2.0], to: [10, 2.0], colour: grey, dashed: true }
        - { from: [0, 3.0], to: [10, 3.0], colour: grey, dashed: true }
        - { from: [0, 4.0], to: [10, 4.0], colour: grey, dashed: true }
        - { from: [0, 5.0], to: [10, 5.0], colour: grey, dashed: true }
        - { from: [0, 6.0], to: [10, 6.0], colour: grey, dashed: true }
      labels:
        - { at: [5, 6.3], text: Lunches sold, side: above }
        - { at: [0, 0.0], text: '0', side: left }
        - { at: [0, 1.0], text: '5', side: left }
        - { at: [0, 2.0], text: '10', side: left }
        - { at: [0, 3.0], text: '15', side: left }
        - { at: [0, 4.0], text: '20', side: left }
        - { at: [0, 5.0], text: '25', side: left }
        - { at: [0, 6.0], text: '30', side: left }
        - { at: [1.67, 0], text: Pies, side: below }
        - { at: [5.00, 0], text: Wraps, side: below }
        - { at: [8.33, 0], text: Sushi, side: below }
      ```
    answer: <<decimal(a - b)>>
    mistakes:
      - answer: <<decimal((a - b)/5)>>
        name: Ignores the scale
        feedback: Check what each step on the scale stands for.
      - answer: <<decimal(a + b)>>
        name: Chooses the wrong operation
        feedback: Picture what is happening. Do you need to add, take away, multiply or divide?
    hints:
      - Read both bars. Then find the gap between them.
    solution: There were <<a>> pies and <<b>> wraps. <<a>> − <<b>> = **<<a - b>>**.
  - slug: median-walk
    type: number
    variables:
      a: { from: 4, to: 8 }
      b: { from: 9, to: 12 }
      c: { from: 13, to: 17 }
      d: { from: 18, to: 23 }
      f: { from: 24, to: 35 }
    constraints:
      - f != c
    stem: |
      Five students time their walk to school, in minutes.

      <<d>>, <<c>>, <<f>>, <<a>>, <<b>>

      What is the median time?
    answer: <<decimal(c)>>
    unit: minutes
    mistakes:
      - answer: <<decimal(f)>>
        name: Finds the median without sorting
        feedback: Put the numbers in order before you find the middle.
    hints:
      - Put the times in order first.
    solution: In order, they are <<a>>, <<b>>, <<c>>, <<d>>, <<f>>. The middle one is **<<c>> minutes**.
  - slug: lolly-chance
    type: number
    variables:
      a: { from: 2, to: 7 }
      b: { from: 3, to: 12 }
    constraints:
      - a < b
    stem: A bag has <<a>> red lollies and <<b>> green lollies. You take one without looking. What is the chance that it is red? Write a fraction, like 1/2.
    answer: <<a/(a + b)>>
    mistakes:
      - answer: <<a/b>>
        name: Compares a part with a part
        feedback: Compare with the whole group, not with the other part.
    hints:
      - How many lollies are there altogether?
    solution: There are <<a + b>> lollies, and <<a>> are red. The chance is $\frac{<<a>>}{<<a + b>>}$.
