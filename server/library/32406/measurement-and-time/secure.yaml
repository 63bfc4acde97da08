- slug: ribbon
  grade: achieved
  type: number
  variables:
    k: { from: 105, to: 295, step: 5 }
    a: decimal(k/100)
  constraints:
    - 10 k != k
  stem: A shelf is <<a>> m long. How many centimetres is that?
  answer: <<decimal(k)>>
  unit: cm
  mistakes:
    - answer: <<decimal(10 k)>>
      name: Uses the wrong conversion factor
      feedback: Check how many of the small unit make one of the big unit.
  hints:
    - 1 m is 100 cm.
  solution: <<a>> × 100 = **<<k>> cm**.
- slug: paving
  grade: excellence
  type: number
  variables:
    a: { from: 3, to: 8 }
    b: { from: 2, to: 5 }
    k: { oneOf: [10, 25, 50] }
    n: 4 a b
  constraints:
    - n > k
    - floor(n/k) != ceiling(n/k)
  stem: A yard is a rectangle, <<a>> m by <<b>> m. You cover it with square pavers that are 50 cm along each side, with no gaps. Pavers come in packs of <<k>>. How many packs must you buy?
  answer: <<decimal(ceiling(n/k))>>
  unit: packs
  mistakes:
    - answer: <<decimal(floor(n/k))>>
      name: Rounds down when more is needed
      feedback: Would that be enough? Think about the part that is left over.
  hints:
    - How many pavers fit along each side?
  solution: You need <<2 a>> × <<2 b>> = <<n>> pavers. Divide by <<k>> and round up, to get **<<ceiling(n/k)>> packs**.
