- slug: vertex
  grade: achieved
  type: number
  variables:
    p:
      from: 1
      to: 6
    d:
      from: 2
      to: 6
    result: -d^2
  constraints:
    - p + d != result
  stem: |
    Find the $y$-coordinate of the vertex of $y = <<(x - p)(x - p - 2 d)>>$.
  answer: <<result>>
  mistakes:
    - answer: <<p + d>>
      name: Answers for the wrong quantity
      feedback: That value is part of the working. Check what the question asks for.
  hints:
    - The vertex is halfway between the intercepts.
  solution: |
    Halfway between <<p>> and <<p + 2 d>> is $x = <<p + d>>$. Substituting gives $<<result>>$.
- slug: exponential-rule
  grade: merit
  type: expression
  variables:
    a:
      from: 2
      to: 9
    r:
      from: 2
      to: 5
  stem: |
    Terms 1, 2 and 3 of an exponential pattern are <<a r>>, <<a r^2>> and <<a r^3>>. Write an expression for term $n$.
  answer: <<a>> * <<r>>^n
  mistakes:
    - answer: <<a r>> * <<r>>^n
      name: Uses the first term as the starting value
      feedback: Test your rule on the first term.
  hints:
    - Find the multiplier and term zero.
  solution: |
    The multiplier is <<r>> and term zero is <<a>>, so the rule is $<<a>> \times <<r>>^n$.
