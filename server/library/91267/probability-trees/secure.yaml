- slug: fish-and-keep
  grade: achieved
  type: number
  variables:
    aPc: { from: 35, to: 75, step: 5 }
    a: decimal(aPc/100)
    bPc: { from: 20, to: 60, step: 10 }
    b: decimal(bPc/100)
    result: a*(1-b)
  stem: The probability that a fish caught off a wharf is a snapper is <<a>>. A snapper is too small to keep with probability <<b>>. Find the probability that a fish caught is a snapper big enough to keep. Give an exact decimal.
  answer: <<decimal(result)>>
  hints:
    - Multiply along the path.
  solution: $<<a>> \times <<1-b>> = <<decimal(result)>>$.

- slug: second-serve
  grade: excellence
  type: number
  variables:
    aPc: { from: 50, to: 70, step: 5 }
    a: decimal(aPc/100)
    bPc: { from: 70, to: 90, step: 5 }
    b: decimal(bPc/100)
    cPc: { from: 30, to: 55, step: 5 }
    c: decimal(cPc/100)
    result: c
  stem: A tennis player’s first serve is in with probability <<a>>, and she then wins the point with probability <<b>>. Overall, she wins a point on her serve with probability <<a*b+(1-a)*c>>. Find the probability that she wins the point when her first serve is out, as a decimal.
  answer: <<decimal(result)>>
  hints:
    - Write an equation for the two winning paths.
  solution: $<<a>> \times <<b>> + <<1-a>>x = <<a*b+(1-a)*c>>$, so $x = <<decimal(result)>>$.
