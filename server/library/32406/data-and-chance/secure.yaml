- slug: temperature-range
  grade: achieved
  type: number
  variables:
    a: { from: 8, to: 12 }
    b: { from: 13, to: 16 }
    c: { from: 17, to: 19 }
    d: { from: 20, to: 26 }
  constraints:
    - d + a != d - a
  stem: The top temperatures on four days were <<b>>, <<d>>, <<a>> and <<c>> °C. What is the range?
  answer: <<decimal(d - a)>>
  unit: degrees
  mistakes:
    - answer: <<decimal(d + a)>>
      name: Chooses the wrong operation
      feedback: Picture what is happening. Do you need to add, take away, multiply or divide?
  hints:
    - Use the biggest and smallest numbers.
  solution: <<d>> − <<a>> = **<<d - a>> degrees**.
- slug: seeds
  grade: merit
  type: number
  variables:
    n: { oneOf: [20, 25, 50] }
    a: { from: 12, to: 45 }
    k: { from: 4, to: 12 }
  constraints:
    - a < n - 1
    - 2 a > n
    - a k != (n - a) k
  stem: In a test, <<a>> out of <<n>> seeds grow. You plant <<n k>> of the same seeds. How many should you expect **not** to grow?
  answer: <<decimal((n - a) k)>>
  unit: seeds
  mistakes:
    - answer: <<decimal(a k)>>
      name: Stops before the last step
      feedback: That is a step on the way. Read the question again. What does it ask for?
  hints:
    - How many did not grow in the test?
  solution: <<n - a>> in every <<n>> do not grow. You plant <<k>> times as many, so expect **<<(n - a) k>> seeds**.
