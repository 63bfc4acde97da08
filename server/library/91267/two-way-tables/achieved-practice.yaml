title: 'Practice: reading a table'
minutes: 10
ask: 5
questions:
  - slug: one-cell
    type: number
    variables:
      a: { from: 12, to: 48 }
      b: { from: 12, to: 48 }
      c: { from: 12, to: 48 }
      d: { from: 12, to: 48 }
      T: a+b+c+d
      result: c/T
    constraints:
      - abs(result - (c/(c+d))) > 0.003
    stem: |-
      A survey asked students whether they take the bus to school.

      | Group | Bus | No bus |
      | --- | --- | --- |
      | Year 12 | <<a>> | <<b>> |
      | Year 13 | <<c>> | <<d>> |

      One of these students is chosen at random. Find the probability that they are in Year 13 and take the bus.

      Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(c/(c+d), 3)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - Add all four cells to get the grand total.
    solution: Of the <<T>> students, <<c>> fit both. $<<c>> \div <<T>>$ gives <<round(result, 3)>>.

  - slug: row-or-column
    type: number
    variables:
      a: { from: 12, to: 48 }
      b: { from: 12, to: 48 }
      c: { from: 12, to: 48 }
      d: { from: 12, to: 48 }
      T: a+b+c+d
      result: (a+b+c)/T
    constraints:
      - abs(result - ((2*a+b+c)/T)) > 0.003
    stem: |-
      A survey asked students whether they take the bus to school.

      | Group | Bus | No bus |
      | --- | --- | --- |
      | Year 12 | <<a>> | <<b>> |
      | Year 13 | <<c>> | <<d>> |

      One of these students is chosen at random. Find the probability that they are in Year 12 or take the bus (or both).

      Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round((2*a+b+c)/T, 3)>>
        name: Counts the overlap twice
        feedback: Some belong to both groups. Count them only once.
    hints:
      - Three of the four cells fit.
    solution: $<<a>> + <<b>> + <<c>> = <<a+b+c>>$ of the <<T>> students fit, which gives <<round(result, 3)>>.

  - slug: complete-the-table
    type: table
    variables:
      a: { from: 12, to: 48 }
      b: { from: 12, to: 48 }
      c: { from: 12, to: 48 }
      d: { from: 12, to: 48 }
      T: a+b+c+d
    stem: Complete this table of the members of a surf club.
    rows:
      - [Group, Competes, Does not, Total]
      - [Junior, <<a>>, '[[1]]', <<a+b>>]
      - [Senior, '[[2]]', <<d>>, '[[3]]']
      - [Total, <<a+c>>, <<b+d>>, <<T>>]
    gaps:
      - { type: number, answer: <<b>> }
      - { type: number, answer: <<c>> }
      - { type: number, answer: <<c+d>> }
    hints:
      - Start with a row or column that has only one gap.
    solution: 'Juniors who do not compete: $<<a+b>> - <<a>> = <<b>>$. Seniors who compete: $<<a+c>> - <<a>> = <<c>>$. All seniors: $<<T>> - <<a+b>> = <<c+d>>$.'
