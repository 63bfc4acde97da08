title: 'Practice: parts of an amount'
minutes: 10
ask: 5
questions:
  - slug: bus-riders
    type: number
    variables:
      b: { oneOf: [4, 5, 8, 10] }
      a: { from: 2, to: 7 }
      k: { from: 6, to: 15 }
      n: b k
    constraints:
      - a < b
      - gcd(a, b) = 1
      - k != a k
    stem: A camp has <<n>> students, and $\frac{<<a>>}{<<b>>}$ of them come by bus. How many come by bus?
    answer: <<decimal(a k)>>
    unit: students
    mistakes:
      - answer: <<decimal(k)>>
        name: Ignores the top of the fraction
        feedback: That is just one part. How many parts do you need?
    hints:
      - Divide by the bottom number. Then multiply by the top number.
    solution: |
      One part is <<n>> ÷ <<b>> = <<k>>.

      You need <<a>> parts. <<a>> × <<k>> = **<<a k>> students**.
  - slug: saving-a-share
    type: number
    variables:
      who: { oneOf: [Aroha, Sione, Mei, Nikau, Priya, Jack] }
      p: { from: 10, to: 40, step: 5 }
      n: { from: 60, to: 280, step: 20 }
    constraints:
      - p != n p/100
    stem: <<who>> earns \$<<n>> and saves <<p>>% of it. How much is saved?
    answer: <<decimal(n p/100)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(p)>>
        name: Treats a percentage as an amount
        feedback: A percentage is a share of the whole. Work out how much that share is.
    hints:
      - Divide by 100 to find 1%.
    solution: |
      1% is <<n>> ÷ 100 = \$<<round(n/100, 2)>>.

      So <<p>>% is <<p>> × \$<<round(n/100, 2)>> = **\$<<n p/100>>**.
  - slug: netball-shots
    type: number
    variables:
      who: { oneOf: [Aroha, Sione, Mei, Nikau, Priya, Jack] }
      n: { oneOf: [20, 25, 40, 50] }
      g: { from: 11, to: 45 }
    constraints:
      - g < n
      - whole(100 g/n)
      - g/n != 100 g/n
    stem: <<who>> takes <<n>> shots at netball and scores <<g>> goals. What percentage of the shots are goals?
    answer: <<decimal(100 g/n)>>
    unit: '%'
    mistakes:
      - answer: <<decimal(g/n)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - Divide the goals by the shots. Then multiply by 100.
    solution: <<g>> ÷ <<n>> = <<decimal(g/n)>>. Multiply by 100 to get **<<100 g/n>>%**.
