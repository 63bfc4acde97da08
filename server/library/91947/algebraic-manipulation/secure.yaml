- slug: expand-square
  grade: achieved
  type: expression
  variables:
    a:
      from: 2
      to: 5
    p:
      from: 1
      to: 9
  stem: |
    Expand and simplify $(<<a x - p>>)^2$.
  answer: <<a^2 x^2 - 2 a p x + p^2>>
  form: expanded
  mistakes:
    - answer: <<a^2 x^2 + p^2>>
      name: Leaves out the middle term
      feedback: Two brackets give four products. You have found only two.
  hints:
    - Write the bracket twice.
  solution: |
    There are two middle terms of $<<-a p x>>$, giving $<<a^2 x^2 - 2 a p x + p^2>>$.
- slug: common-factor-fraction
  grade: merit
  type: expression
  variables:
    a:
      from: 2
      to: 7
    p:
      from: 1
      to: 9
    q:
      from: 1
      to: 9
  stem: |
    Simplify $\dfrac{<<a x + a p>>}{<<x^2 + (p - q) x - p q>>}$.
  answer: <<a/(x - q)>>
  form: simplified
  hints:
    - Factorise first.
  solution: |
    The top is $<<a (x + p)>>$ and the bottom is $<<(x + p)(x - q)>>$, which leaves $<<a/(x - q)>>$.
