title: 'Practice: sales, GST and mixes'
minutes: 10
ask: 5
questions:
  - slug: shoe-sale
    type: number
    variables:
      n: { from: 60, to: 180, step: 10 }
      p: { from: 15, to: 40, step: 5 }
    constraints:
      - n p/100 != n - n p/100
      - n - p != n - n p/100
    stem: Shoes usually cost \$<<n>>. In a sale they are <<p>>% off. What is the sale price?
    answer: <<decimal(n - n p/100)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(n p/100)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
      - answer: <<decimal(n - p)>>
        name: Treats a percentage as an amount
        feedback: A percentage is a share of the whole. Work out how much that share is.
    hints:
      - Find <<p>>% of \$<<n>>. Then take it off.
    solution: |
      You save <<n>> ÷ 100 × <<p>> = \$<<round(n p/100, 2)>>.

      You pay \$<<n>> − \$<<round(n p/100, 2)>> = **\$<<round(n - n p/100, 2)>>**.
  - slug: repair-gst
    type: number
    variables:
      a: { from: 20, to: 90, step: 10 }
      b: { from: 40, to: 120, step: 20 }
      n: a + b
    constraints:
      - 15 n/100 != 115 n/100
      - n + 15 != 115 n/100
    stem: A bike repair costs \$<<a>> for parts and \$<<b>> for the work. Then 15% GST is added to the whole bill. What is the total to pay?
    answer: <<decimal(115 n/100)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(15 n/100)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
      - answer: <<decimal(n + 15)>>
        name: Treats a percentage as an amount
        feedback: A percentage is a share of the whole. Work out how much that share is.
    hints:
      - Add the two costs first. Then find 15% of that.
    solution: |
      The bill is \$<<n>> before GST. The GST is <<n>> ÷ 100 × 15 = \$<<round(15 n/100, 2)>>.

      Add it on to get **\$<<round(115 n/100, 2)>>**.
  - slug: mixing-a-drink
    type: number
    variables:
      b: { from: 3, to: 7 }
      k: { from: 100, to: 300, step: 50 }
      n: k (b + 1)
    constraints:
      - k != b k
      - round(n - n/b) != b k
    stem: A drink is 1 part syrup to <<b>> parts water. You make <<n>> mL of the drink. How much **water** do you use?
    answer: <<decimal(b k)>>
    unit: mL
    mistakes:
      - answer: <<decimal(k)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
      - answer: <<decimal(round(n - n/b))>>
        name: Compares a part with a part
        feedback: Compare with the whole group, not with the other part.
    hints:
      - How many parts are there altogether?
    solution: |
      There are <<b + 1>> parts. One part is <<n>> ÷ <<b + 1>> = <<k>> mL.

      The water is <<b>> × <<k>> = **<<b k>> mL**.
