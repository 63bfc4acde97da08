title: 'Practice: finding the better deal'
minutes: 10
ask: 5
questions:
  - slug: better-bag
    type: choice
    variables:
      a: { from: 2, to: 3 }
      b: { oneOf: [5, 10] }
      j: { from: 22, to: 32 }
      k: { from: 22, to: 32 }
      p: decimal(j/10)
      q: decimal(k/10)
    constraints:
      - j != k
    stem: A <<a>> kg bag of potatoes costs \$<<round(a p, 2)>>. A <<b>> kg bag costs \$<<round(b q, 2)>>. Which costs less for each kilogram, and by how much?
    options:
      - The <<b>> kg bag, by \$<<round(b q - a p, 2)>> a kilogram
      - The <<if(p < q, a, b)>> kg bag, by \$<<round(abs(p - q), 2)>> a kilogram
      - The <<if(p < q, b, a)>> kg bag, by \$<<round(abs(p - q), 2)>> a kilogram
      - The <<a>> kg bag, by \$<<round(b q - a p, 2)>> a kilogram
    answer: 2
    mistakes:
      - answer: 4
        name: Compares totals instead of rates
        feedback: The amounts are different sizes. Compare them for the same amount.
      - answer: 1
        name: Compares totals instead of rates
        feedback: The amounts are different sizes. Compare them for the same amount.
    hints:
      - Divide each price by its number of kilograms.
    solution: |
      The <<a>> kg bag costs \$<<round(p, 2)>> a kilogram. The <<b>> kg bag costs \$<<round(q, 2)>> a kilogram.

      So the **<<if(p < q, a, b)>> kg bag** costs \$<<round(abs(p - q), 2)>> less for each kilogram.
  - slug: gym-card
    type: number
    variables:
      a: { from: 8, to: 12 }
      b: { from: 3, to: 6 }
      f: { from: 25, to: 60, step: 5 }
      n: floor(f/(a - b))
    constraints:
      - n != n + 1
    stem: A gym costs \$<<a>> a visit. If you buy a \$<<f>> card, it costs \$<<b>> a visit. What is the smallest number of visits that makes buying the card **cheaper** in total?
    answer: <<decimal(n + 1)>>
    unit: visits
    mistakes:
      - answer: <<decimal(n)>>
        name: Rounds down when more is needed
        feedback: Would that be enough? Think about the part that is left over.
    hints:
      - How much does the card save on each visit?
      - The savings must add up to more than the price of the card.
    solution: |
      The card saves \$<<a - b>> a visit. After <<n>> visits it has saved \$<<n (a - b)>>, which is not more than its \$<<f>> price.

      After **<<n + 1>> visits** it has saved \$<<(n + 1)(a - b)>>, so it is cheaper.
  - slug: sausage-price
    type: number
    variables:
      n: { from: 40, to: 100, step: 20 }
      k: { from: 3, to: 8 }
      p: decimal(k/2)
      f: { from: 30, to: 70, step: 10 }
      g: n p - f
    constraints:
      - g >= 50
      - round(g/n, 2) != p
      - f + g != p
    stem: A team spends \$<<f>> on food for a sausage sizzle. It will sell <<n>> sausages, all at one price. It wants exactly \$<<g>> left after paying for the food. What should one sausage cost?
    answer: <<decimal(p)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(round(g/n, 2))>>
        name: Leaves out the fixed cost
        feedback: There is also a cost that is paid just once.
      - answer: <<decimal(f + g)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - Work backwards. How much money must come in altogether?
    solution: |
      The team must take in <<f>> + <<g>> = \$<<f + g>>.

      Each sausage must cost <<f + g>> ÷ <<n>> = **\$<<round(p, 2)>>**.
