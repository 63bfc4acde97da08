type: paper
title: Practice paper
minutes: 40
text: You can use a calculator. Read each question twice, and check that your answer makes sense.
questions:
  - slug: movie-night
    grade: achieved
    schedule: Finds a total cost by multiplying and adding.
    type: number
    variables:
      a: { from: 11, to: 16 }
      n: { from: 3, to: 6 }
      b: { from: 6, to: 9 }
    constraints:
      - a + b != a n + b
    stem: A group buys <<n>> movie tickets at \$<<a>> each, and one box of popcorn for \$<<b>>. What is the total cost?
    answer: <<decimal(a n + b)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(a + b)>>
        name: Counts an item only once
        feedback: Check how many of each thing there are.
    hints:
      - Find the cost of the tickets first.
    solution: <<n>> × <<a>> + <<b>> = **\$<<a n + b>>**.
  - slug: hangi-packs
    grade: achieved
    schedule: Finds a fraction of an amount.
    type: number
    variables:
      k: { from: 12, to: 40 }
      a: { from: 2, to: 4 }
    constraints:
      - k != a k
    stem: A club makes <<5 k>> hāngī packs. It sells $\frac{<<a>>}{5}$ of them before noon. How many is that?
    answer: <<decimal(a k)>>
    unit: packs
    mistakes:
      - answer: <<decimal(k)>>
        name: Ignores the top of the fraction
        feedback: That is just one part. How many parts do you need?
    hints:
      - Find one fifth first.
    solution: <<5 k>> ÷ 5 × <<a>> = **<<a k>> packs**.
  - slug: mince
    grade: achieved
    schedule: Changes grams to kilograms.
    type: number
    variables:
      g: { from: 350, to: 950, step: 50 }
    constraints:
      - g/100 != g/1000
    stem: A pack of mince weighs <<g>> g. How many kilograms is that? Do not round.
    answer: <<decimal(g/1000)>>
    unit: kg
    mistakes:
      - answer: <<decimal(g/100)>>
        name: Uses the wrong conversion factor
        feedback: Check how many of the small unit make one of the big unit.
    hints:
      - 1 kg is 1000 g.
    solution: <<g>> ÷ 1000 = **<<decimal(g/1000)>> kg**.
  - slug: to-the-beach
    grade: achieved
    schedule: Uses a map scale to find a real distance.
    type: number
    variables:
      a: { from: 3, to: 12 }
      s: { oneOf: [2, 4, 5] }
    constraints:
      - a != a s
    stem: On a map, 1 cm stands for <<s>> km. The road to the beach is <<a>> cm long on the map. How long is the real road?
    answer: <<decimal(a s)>>
    unit: km
    mistakes:
      - answer: <<decimal(a)>>
        name: Ignores the scale
        feedback: Check what each step on the scale stands for.
    hints:
      - Each centimetre is <<s>> km.
    solution: <<a>> × <<s>> = **<<a s>> km**.
  - slug: bird-count
    grade: achieved
    schedule: Reads values from a bar graph and adds them.
    type: number
    variables:
      a: { from: 4, to: 12, step: 2 }
      b: { from: 2, to: 10, step: 2 }
      c: { from: 2, to: 12, step: 2 }
    constraints:
      - (a + b + c)/2 != a + b + c
    stem: |
      The graph shows birds seen in a park. How many birds were seen altogether?

      ```figure
      kind: diagram
      alt: 'A bar graph. Tūī reach <<a>>, kererū reach <<b>> and kākā reach <<c>>.'
      polygons:
        - { corners: [[0.67, 0], [2.67, 0], [2.67, '<<decimal((a - 0) * 6 / 12)>>'], [0.67, '<<decimal((a - 0) * 6 / 12)>>']], shade: true, colour: purple }
        - { corners: [[4.0, 0], [6.0, 0], [6.0, '<<decimal((b - 0) * 6 / 12)>>'], [4.0, '<<decimal((b - 0) * 6 / 12)>>']], shade: true, colour: purple }
        - { corners: [[7.33, 0], [9.33, 0], [9.33, '<<decimal((c - 0) * 6 / 12)>>'], [7.33, '<<decimal((c - 0) * 6 / 12)>>']], shade: true, colour: purple }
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
        - { at: [5, 6.3], text: Birds seen, side: above }
        - { at: [0, 0.0], text: '0', side: left }
        - { at: [0, 1.0], text: '2', side: left }
        - { at: [0, 2.0], text: '4', side: left }
        - { at: [0, 3.0], text: '6', side: left }
        - { at: [0, 4.0], text: '8', side: left }
        - { at: [0, 5.0], text: '10', side: left }
        - { at: [0, 6.0], text: '12', side: left }
        - { at: [1.67, 0], text: Tūī, side: below }
        - { at: [5.00, 0], text: Kererū, side: below }
        - { at: [8.33, 0], text: Kākā, side: below }
      ```
    answer: <<decimal(a + b + c)>>
    unit: birds
    mistakes:
      - answer: <<decimal((a + b + c)/2)>>
        name: Ignores the scale
        feedback: Check what each step on the scale stands for.
    hints:
      - Read each bar. Then add.
    solution: <<a>> + <<b>> + <<c>> = **<<a + b + c>> birds**.
  - slug: saving-for-camp
    grade: merit
    schedule: Subtracts, divides and rounds up to suit the setting.
    type: number
    variables:
      n: { from: 220, to: 380, step: 20 }
      a: { from: 30, to: 90, step: 10 }
      w: { from: 15, to: 35, step: 5 }
    constraints:
      - floor((n - a)/w) != ceiling((n - a)/w)
    stem: Camp costs \$<<n>>. You have \$<<a>>. You save \$<<w>> at the end of each week. After how many weeks will you first have enough?
    answer: <<decimal(ceiling((n - a)/w))>>
    unit: weeks
    mistakes:
      - answer: <<decimal(floor((n - a)/w))>>
        name: Rounds down when more is needed
        feedback: Would that be enough? Think about the part that is left over.
    hints:
      - How much more do you need?
    solution: You need \$<<n - a>> more. Divide by <<w>> and round up, to get **<<ceiling((n - a)/w)>> weeks**.
  - slug: online-order
    grade: merit
    schedule: Takes off a percentage and then adds a fixed cost.
    type: number
    variables:
      n: { from: 40, to: 160, step: 20 }
      p: { from: 15, to: 35, step: 5 }
      d: { from: 5, to: 9 }
    constraints:
      - n - n p/100 != n - n p/100 + d
      - n - p + d != n - n p/100 + d
    stem: Headphones usually cost \$<<n>>. They are <<p>>% off. Then \$<<d>> is added for delivery. What do you pay?
    answer: <<decimal(n - n p/100 + d)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(n - n p/100)>>
        name: Leaves out the fixed cost
        feedback: There is also a cost that is paid just once.
      - answer: <<decimal(n - p + d)>>
        name: Treats a percentage as an amount
        feedback: A percentage is a share of the whole. Work out how much that share is.
    hints:
      - Find the sale price first.
    solution: You save \$<<n p/100>>. So you pay <<n>> − <<n p/100>> + <<d>> = **\$<<n - n p/100 + d>>**.
  - slug: roast-time
    grade: merit
    schedule: Follows a cooking rule that links weight and time.
    type: number
    variables:
      g: { from: 1500, to: 3000, step: 250 }
      r: { oneOf: [40, 60] }
      x: { from: 15, to: 30, step: 5 }
    constraints:
      - g r/1000 != g r/1000 + x
    stem: A roast needs <<r>> minutes for each kilogram, plus <<x>> minutes more. It weighs <<g>> g. How many minutes does it need?
    answer: <<decimal(g r/1000 + x)>>
    unit: minutes
    mistakes:
      - answer: <<decimal(g r/1000)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - Change the grams to kilograms.
    solution: It weighs <<decimal(g/1000)>> kg. <<decimal(g/1000)>> × <<r>> + <<x>> = **<<g r/1000 + x>> minutes**.
  - slug: raffle
    grade: merit
    schedule: Finds a total and writes a chance as a percentage.
    type: number
    variables:
      n: { oneOf: [50, 100, 200] }
      a: { from: 2, to: 8, step: 2 }
      b: { from: 4, to: 12, step: 2 }
    constraints:
      - 100 a/n != 100 (a + b)/n
    stem: A raffle sells <<n>> tickets, and one is drawn to win. You have <<a>> tickets. Your sister has <<b>>. What is the chance that one of you wins, as a percentage?
    answer: <<decimal(100 (a + b)/n)>>
    unit: '%'
    mistakes:
      - answer: <<decimal(100 a/n)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - How many tickets do you have between you?
    solution: You have <<a + b>> tickets. <<a + b>> ÷ <<n>> × 100 = **<<100 (a + b)/n>>%**.
  - slug: cutting-cards
    grade: excellence
    schedule: Compares two ways of fitting shapes into a space.
    type: number
    variables:
      a: { from: 40, to: 70, step: 5 }
      b: { from: 25, to: 38 }
      p: floor(a/15) floor(b/10)
      q: floor(a/10) floor(b/15)
    constraints:
      - min(p, q) != max(p, q)
    stem: A sheet of card is <<a>> cm by <<b>> cm. You cut it into signs that are 15 cm by 10 cm, in straight rows. All the signs must face the same way, but you can choose which way. What is the most signs you can get?
    answer: <<decimal(max(p, q))>>
    unit: signs
    mistakes:
      - answer: <<decimal(min(p, q))>>
        name: Tries only one layout
        feedback: What happens if you turn the signs the other way?
    hints:
      - Try the long side of the signs along the sheet. Then try it across.
    solution: One way gives <<floor(a/15)>> × <<floor(b/10)>> = <<p>>. The other gives <<floor(a/10)>> × <<floor(b/15)>> = <<q>>. The most is **<<max(p, q)>> signs**.
  - slug: new-player
    grade: excellence
    schedule: Works back from two means to find a missing value.
    type: number
    variables:
      m: { from: 14, to: 17 }
      d: { from: 1, to: 3 }
    constraints:
      - 5 (m + d + 1) != m + 5 d + 5
    stem: Four people in a waka have a mean age of <<m>>. Their coach gets in too. Now the mean age of all five is <<m + d + 1>>. How old is the coach?
    answer: <<decimal(m + 5 d + 5)>>
    unit: years
    mistakes:
      - answer: <<decimal(5 (m + d + 1))>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - Find the total age before and after.
    solution: The total was <<4 m>>. Now it is <<5 (m + d + 1)>>. The coach is the difference, **<<m + 5 d + 5>> years** old.
  - slug: three-for-two
    grade: excellence
    schedule: Takes a position on a claim and supports it with calculations.
    type: written
    variables:
      p: { from: 15, to: 40, step: 5 }
    stem: |
      Two shops sell the same T-shirt for \$<<p>>. Shop A says, "Buy 2, get 1 free." Shop B says, "40% off everything."

      Sione needs 3 T-shirts. He says Shop A must be cheaper, because one is free. Is he right? Use numbers to say why.
    guide:
      - grade: Meets the standard
        criteria: Finds \$<<2 p>> at Shop A and \$<<9 p/5>> at Shop B, or compares one third off with 40% off, and says that Sione is wrong.
    hints:
      - Find the cost of 3 T-shirts at each shop.
    solution: Sione is wrong. At Shop A he pays for two, which is \$<<2 p>>. At Shop B he gets 40% off \$<<3 p>>, and pays \$<<9 p/5>>. Shop B is \$<<p/5>> cheaper.
