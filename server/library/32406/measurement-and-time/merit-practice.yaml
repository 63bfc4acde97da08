title: 'Practice: area, amounts and timetables'
minutes: 10
ask: 5
questions:
  - slug: soup-cups
    type: number
    variables:
      a: { from: 3, to: 9 }
      n: { from: 2, to: 4 }
      k: { oneOf: [200, 250, 500] }
    constraints:
      - 100 n a/k != 1000 n a/k
      - 1000 a/k != 1000 n a/k
    stem: A wharekai has <<n>> pots of soup. Each pot holds <<a>> L. One serving is <<k>> mL. How many servings are there?
    answer: <<decimal(1000 n a/k)>>
    unit: servings
    mistakes:
      - answer: <<decimal(100 n a/k)>>
        name: Uses the wrong conversion factor
        feedback: Check how many of the small unit make one of the big unit.
      - answer: <<decimal(1000 a/k)>>
        name: Counts an item only once
        feedback: Check how many of each thing there are.
    hints:
      - Find the total litres. Then change them to millilitres.
    solution: |
      There is <<n a>> L, which is <<1000 n a>> mL.

      <<1000 n a>> ÷ <<k>> = **<<1000 n a/k>> servings**.
  - slug: carpet-cost
    type: number
    variables:
      a: { from: 4, to: 7 }
      b: { from: 3, to: 5 }
      p: { from: 35, to: 65, step: 5 }
    constraints:
      - a > b
      - 2 (a + b) p != a b p
      - a b != a b p
    stem: A room is a rectangle, <<a>> m long and <<b>> m wide. Carpet costs \$<<p>> for each square metre. What does it cost to cover the floor?
    answer: <<decimal(a b p)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(2 (a + b) p)>>
        name: Mixes up area and perimeter
        feedback: Do you need the distance around the edge, or the space inside?
      - answer: <<decimal(a b)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - Find the area of the floor first.
    solution: |
      The area is <<a>> × <<b>> = <<a b>> m².

      The cost is <<a b>> × <<p>> = **\$<<a b p>>**.
  - slug: ferry-wait
    type: number
    variables:
      who: { oneOf: [Aroha, Sione, Mei, Nikau, Priya, Jack] }
      h: { from: 2, to: 6 }
      a: { from: 30, to: 55, step: 5 }
      b: { from: 10, to: 25, step: 5 }
    constraints:
      - 100 - a + b != 60 - a + b
    stem: |
      Here is a ferry timetable.

      | Ferry | Leaves |
      | --- | --- |
      | First | <<h + 11>>:<<b + 20>> |
      | Second | <<h + 12>>:<<b>> |
      | Third | <<h + 13>>:<<b>> |

      <<who>> gets to the wharf at <<h>>:<<a>> pm. How many minutes is the wait for the next ferry?
    answer: <<decimal(60 - a + b)>>
    unit: minutes
    mistakes:
      - answer: <<decimal(100 - a + b)>>
        name: Treats an hour as 100 minutes
        feedback: An hour has 60 minutes, not 100.
    hints:
      - Add 12 to the hour to get 24-hour time.
    solution: |
      <<h>>:<<a>> pm is <<h + 12>>:<<a>>. The next ferry is at <<h + 13>>:<<b>>.

      The wait is <<60 - a>> + <<b>> = **<<60 - a + b>> minutes**.
