title: 'Practice: means, tables and trends'
minutes: 10
ask: 5
questions:
  - slug: mean-points
    type: number
    variables:
      a: { from: 5, to: 30 }
      b: { from: 5, to: 30 }
      c: { from: 5, to: 30 }
      d: { from: 5, to: 30 }
      t: a + b + c + d
    constraints:
      - whole(t/5)
      - t != t/5
    stem: |
      A rugby team scores these points in five games.

      <<a>>, <<b>>, 0, <<c>>, <<d>>

      What is its mean score?
    answer: <<decimal(t/5)>>
    unit: points
    mistakes:
      - answer: <<decimal(t)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - Add the scores. Divide by the number of games, including the game with 0.
    solution: |
      The total is <<t>>. There are 5 games.

      <<t>> ÷ 5 = **<<t/5>> points**.
  - slug: biking-table
    type: number
    variables:
      n: { oneOf: [20, 40, 50, 80] }
      p: { from: 10, to: 40, step: 5 }
      a: n p/100
      b: { from: 6, to: 20 }
      c: { from: 25, to: 45 }
    constraints:
      - whole(a)
      - round(100 a/(n - a)) != p
    stem: |
      A school asks students if they bike to school.

      | Year | Bike | Do not bike |
      | --- | --- | --- |
      | Year 9 | <<b>> | <<c>> |
      | Year 10 | <<a>> | <<n - a>> |

      What percentage of these **Year 10** students bike?
    answer: <<decimal(p)>>
    unit: '%'
    mistakes:
      - answer: <<decimal(round(100 a/(n - a)))>>
        name: Compares a part with a part
        feedback: Compare with the whole group, not with the other part.
    hints:
      - Add the Year 10 row to find its total.
    solution: |
      Year 10 has <<a>> + <<n - a>> = <<n>> students.

      <<a>> ÷ <<n>> × 100 = **<<p>>%**.
  - slug: gala-prizes
    type: number
    variables:
      n: { oneOf: [5, 8, 10] }
      w: { from: 2, to: 3 }
      k: { from: 8, to: 25 }
    constraints:
      - k != w k
    stem: A fair spinner at a gala has <<n>> equal parts, and <<w>> of them win a prize. It is spun <<n k>> times. How many prizes should the gala expect to give out?
    answer: <<decimal(w k)>>
    unit: prizes
    mistakes:
      - answer: <<decimal(k)>>
        name: Ignores the top of the fraction
        feedback: That is just one part. How many parts do you need?
    hints:
      - Write the chance of a win as a fraction. Find that fraction of the spins.
    solution: The chance is $\frac{<<w>>}{<<n>>}$. So expect about <<n k>> ÷ <<n>> × <<w>> = **<<w k>> prizes**.
