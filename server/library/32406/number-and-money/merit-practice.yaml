title: 'Practice: budgets and rounding'
minutes: 10
ask: 5
questions:
  - slug: vans
    type: number
    variables:
      s: { from: 25, to: 70 }
      t: { from: 3, to: 6 }
      k: { oneOf: [8, 9, 11] }
    constraints:
      - floor((s + t)/k) != ceiling((s + t)/k)
    stem: A school trip has <<s>> students and <<t>> teachers. Each van has a hired driver and <<k>> seats for passengers. How many vans are needed?
    answer: <<decimal(ceiling((s + t)/k))>>
    unit: vans
    mistakes:
      - answer: <<decimal(floor((s + t)/k))>>
        name: Rounds down when more is needed
        feedback: Would that be enough? Think about the part that is left over.
    hints:
      - Add to find how many people need seats.
      - Divide by <<k>>. Everyone must get a seat.
    solution: |
      There are <<s + t>> passengers. <<floor((s + t)/k)>> vans hold only <<k floor((s + t)/k)>>.

      So round up to **<<ceiling((s + t)/k)>> vans**.
  - slug: kayak-hire
    type: number
    variables:
      f: { from: 10, to: 25, step: 5 }
      r: { from: 7, to: 14 }
      n: { from: 2, to: 4 }
      h: { from: 2, to: 5 }
    constraints:
      - f + r h != n (f + r h)
      - n r h != n (f + r h)
    stem: One kayak costs \$<<f>> to hire, plus \$<<r>> for each hour. A whānau hires <<n>> kayaks for <<h>> hours. What is the total cost?
    answer: <<decimal(n (f + r h))>>
    unit: dollars
    mistakes:
      - answer: <<decimal(f + r h)>>
        name: Counts an item only once
        feedback: Check how many of each thing there are.
      - answer: <<decimal(n r h)>>
        name: Leaves out the fixed cost
        feedback: There is also a cost that is paid just once.
    hints:
      - Find the full cost of one kayak first.
    solution: |
      One kayak costs <<f>> + <<h>> × <<r>> = \$<<f + r h>>.

      All of them cost <<n>> × <<f + r h>> = **\$<<n (f + r h)>>**.
  - slug: fair-rides
    type: number
    variables:
      who: { oneOf: [Aroha, Sione, Mei, Nikau, Priya, Jack] }
      b: { from: 40, to: 70, step: 5 }
      f: { from: 8, to: 15 }
      r: { from: 4, to: 7 }
    constraints:
      - ceiling((b - f)/r) != floor((b - f)/r)
      - floor(b/r) != floor((b - f)/r)
    stem: <<who>> takes \$<<b>> to a fair. It costs \$<<f>> to get in. Each ride costs \$<<r>>. What is the most rides <<who>> can pay for?
    answer: <<decimal(floor((b - f)/r))>>
    unit: rides
    mistakes:
      - answer: <<decimal(ceiling((b - f)/r))>>
        name: Rounds up past the limit
        feedback: Check your answer. Does it go over the limit?
      - answer: <<decimal(floor(b/r))>>
        name: Leaves out the fixed cost
        feedback: There is also a cost that is paid just once.
    hints:
      - How much is left after paying to get in?
    solution: |
      There is <<b>> − <<f>> = \$<<b - f>> left for rides.

      Divide by <<r>> and round down, to get **<<floor((b - f)/r)>> rides**. The \$<<mod(b - f, r)>> left over is not enough for one more.
