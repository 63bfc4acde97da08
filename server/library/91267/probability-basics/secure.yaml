- slug: expected-undersized
  grade: achieved
  type: number
  variables:
    n: { from: 150, to: 600, step: 50 }
    pPc: { from: 12, to: 38, step: 2 }
    p: decimal(pPc/100)
    result: n*(1-p)
  stem: The probability that a pāua on a reef is undersized is <<p>>. A survey measures <<n>> of them. How many are expected **not** to be undersized?
  answer: <<decimal(result)>>
  hints:
    - Use the complement.
  solution: $<<n>> \times (1 - <<p>>) = <<decimal(result)>>$.

- slug: both-pets
  grade: merit
  type: number
  variables:
    aPc: { from: 40, to: 55 }
    a: decimal(aPc/100)
    bPc: { from: 30, to: 40 }
    b: decimal(bPc/100)
    cPc: { from: 32, to: 42 }
    c: decimal(cPc/100)
    result: a+b+c-1
  stem: In a town, <<aPc>>% of homes have a cat, <<bPc>>% have a dog, and <<cPc>>% have neither. Find the probability that a random home has both, as a decimal.
  answer: <<decimal(result)>>
  hints:
    - Find the chance of at least one.
  solution: 'At least one: $1 - <<c>> = <<1-c>>$. Both: $<<a>> + <<b>> - <<1-c>> = <<decimal(result)>>$.'
