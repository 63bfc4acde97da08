title: 'Practice: testing claims'
minutes: 10
ask: 5
questions:
  - slug: two-sales
    type: number
    variables:
      p: { from: 20, to: 50, step: 10 }
      q: { oneOf: [10, 20, 30] }
      n: { from: 100, to: 400, step: 100 }
      a: n - n p/100
      b: a - a q/100
    constraints:
      - p + q != 100 (n - b)/n
    stem: A tent costs \$<<n>>. A shop takes <<p>>% off. Later it takes <<q>>% off the **sale price**. What percentage of the first price has been taken off altogether?
    answer: <<decimal(100 (n - b)/n)>>
    unit: '%'
    mistakes:
      - answer: <<decimal(p + q)>>
        name: Takes a percentage of the wrong amount
        feedback: Ask which amount is the 100% for each percentage.
    hints:
      - Find the price after each cut.
      - Compare the total saving with the first price.
    solution: |
      The price drops to \$<<a>>, and then to \$<<b>>. The saving is \$<<n - b>>.

      <<n - b>> ÷ <<n>> × 100 = **<<100 (n - b)/n>>%**.
  - slug: old-price
    type: number
    variables:
      p: { oneOf: [10, 20, 25, 30, 40] }
      n: { from: 40, to: 200, step: 20 }
      s: n - n p/100
    constraints:
      - s + s p/100 != n
    stem: A jacket costs \$<<s>> after <<p>>% is taken off. What was the price before the sale?
    answer: <<decimal(n)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(s + s p/100)>>
        name: Takes a percentage of the wrong amount
        feedback: Ask which amount is the 100% for each percentage.
    hints:
      - What percentage of the old price is left?
      - Use that to find 1%, and then 100%.
    solution: |
      \$<<s>> is <<100 - p>>% of the old price. So 1% is <<s>> ÷ <<100 - p>> = \$<<round(n/100, 2)>>.

      The old price is 100 times that, or **\$<<n>>**.
  - slug: better-shooter
    type: choice
    variables:
      a: { from: 11, to: 18 }
      b: { from: 26, to: 44 }
      p: 5 a
      q: 2 b
      x: { oneOf: [Mei] }
      y: { oneOf: [Jack] }
    constraints:
      - p != q
    stem: Mei scores <<a>> goals from 20 shots. Jack scores <<b>> goals from 50 shots. Who scores with a bigger share of their shots, and how do you know?
    options:
      - <<if(p > q, y, x)>>, because <<min(p, q)>>% is less than <<max(p, q)>>%
      - Jack, because <<b>> goals is more than <<a>> goals
      - Mei, because 20 shots is fewer than 50 shots
      - <<if(p > q, x, y)>>, because <<max(p, q)>>% is more than <<min(p, q)>>%
    answer: 4
    mistakes:
      - answer: 2
        name: Compares totals instead of rates
        feedback: The amounts are different sizes. Compare them for the same amount.
      - answer: 3
        name: Compares totals instead of rates
        feedback: The amounts are different sizes. Compare them for the same amount.
    hints:
      - Turn each score into a percentage.
    solution: |
      Mei: <<a>> ÷ 20 × 100 = <<p>>%. Jack: <<b>> ÷ 50 × 100 = <<q>>%.

      So **<<if(p > q, x, y)>>** scores with a bigger share. Counting only goals or only shots cannot show this.
