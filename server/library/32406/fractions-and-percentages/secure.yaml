- slug: native-trees
  grade: achieved
  type: number
  variables:
    n: { from: 120, to: 480, step: 40 }
    p: { from: 15, to: 85, step: 10 }
  constraints:
    - p != n p/100
  stem: A school plants <<n>> trees, and <<p>>% of them are tōtara. How many are tōtara?
  answer: <<decimal(n p/100)>>
  unit: trees
  mistakes:
    - answer: <<decimal(p)>>
      name: Treats a percentage as an amount
      feedback: A percentage is a share of the whole. Work out how much that share is.
  hints:
    - Find 1% first.
  solution: <<n>> ÷ 100 × <<p>> = **<<n p/100>> trees**.
- slug: equal-offers
  grade: excellence
  type: number
  variables:
    p: { oneOf: [10, 20, 25] }
    n: { from: 40, to: 200, step: 20 }
    d: n p/100
  constraints:
    - d p/100 != n
  stem: You can use one of two vouchers. One takes \$<<d>> off. The other takes <<p>>% off. At what full price do they save you the same amount?
  answer: <<decimal(n)>>
  unit: dollars
  mistakes:
    - answer: <<decimal(d p/100)>>
      name: Takes a percentage of the wrong amount
      feedback: Ask which amount is the 100% for each percentage.
  hints:
    - \$<<d>> must be <<p>>% of the price.
  solution: <<p>>% of the price must be \$<<d>>. So the price is <<d>> ÷ <<p>> × 100 = **\$<<n>>**.
