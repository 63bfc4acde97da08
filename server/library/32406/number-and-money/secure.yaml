- slug: weekend-pay
  grade: achieved
  type: number
  variables:
    who: { oneOf: [Aroha, Sione, Mei, Nikau, Priya, Jack] }
    r: { from: 24, to: 29 }
    a: { from: 3, to: 7 }
    b: { from: 2, to: 6 }
  constraints:
    - r a != r (a + b)
  stem: <<who>> earns \$<<r>> an hour, and works <<a>> hours on Saturday and <<b>> hours on Sunday. What is the total pay, before tax?
  answer: <<decimal(r (a + b))>>
  unit: dollars
  mistakes:
    - answer: <<decimal(r a)>>
      name: Stops before the last step
      feedback: That is a step on the way. Read the question again. What does it ask for?
  hints:
    - Add the hours first.
  solution: That is <<a + b>> hours. <<a + b>> × <<r>> = **\$<<r (a + b)>>**.
- slug: bread-rolls
  grade: merit
  type: number
  variables:
    n: { from: 25, to: 65 }
    k: { oneOf: [6, 8, 12] }
    p: { from: 4, to: 7 }
    b: ceiling(2 n/k)
  constraints:
    - p floor(2 n/k) != b p
  stem: A marae needs 2 rolls for each of <<n>> guests. Rolls come in bags of <<k>>. A bag costs \$<<p>>. What is the cost of buying just enough bags?
  answer: <<decimal(b p)>>
  unit: dollars
  mistakes:
    - answer: <<decimal(p floor(2 n/k))>>
      name: Rounds down when more is needed
      feedback: Would that be enough? Think about the part that is left over.
  hints:
    - Find the rolls, then the bags, then the cost.
  solution: It needs <<2 n>> rolls. Divide by <<k>> and round up, to get <<b>> bags. <<b>> × <<p>> = **\$<<b p>>**.
