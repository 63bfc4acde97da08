title: 'Practice: proving with algebra'
minutes: 15
ask: 5
questions:
  - slug: square-gap
    type: expression
    variables:
      d:
        from: 2
        to: 12
    stem: |
      Two positive numbers differ by <<d>>. The smaller is $n$. Write the square of the larger minus the square of the smaller, in terms of $n$. Expand and simplify.
    answer: <<2 d n + d^2>>
    form: expanded
    mistakes:
      - answer: <<d^2>>
        name: Leaves out the middle term
        feedback: Two brackets give four products. You have found only two.
    hints:
      - The larger number is $n + <<d>>$.
    solution: |
      $(n + <<d>>)^2 - n^2 = <<n^2 + 2 d n + d^2>> - n^2 = <<2 d n + d^2>>$
  - slug: always-a-multiple
    type: number
    variables:
      k:
        oneOf:
          - 3
          - 5
          - 7
      d:
        from: 2
        to: 9
      result: 2 k
    constraints:
      - whole(d (k - 1)/4)
      - k != result
    stem: |
      A list has <<k>> whole numbers, each <<d>> more than the one before. The first is even. What is the largest whole number that must divide the total, whichever even number the list starts with?
    answer: <<result>>
    mistakes:
      - answer: <<k>>
        name: Ignores a condition
        feedback: Read the question again. Have you used every condition in it?
    hints:
      - Call the first number $2n$, add the list and factorise.
    solution: |
      With first number $2n$, the total is $<<2 k n + d k (k - 1)/2>> = <<2 k>>(<<n + d (k - 1)/4>>)$. So <<result>> always divides it. The next list's total is just <<result>> more, so nothing larger always works.
  - slug: letter-twice
    type: expression
    variables:
      a:
        from: 2
        to: 9
      b:
        from: 1
        to: 9
      c:
        from: 1
        to: 9
    stem: |
      Make $x$ the subject of $y = \dfrac{<<a x + b>>}{x - <<c>>}$.
    answer: (<<c y + b>>)/(y - <<a>>)
    mistakes:
      - answer: (<<b + c>>)/(y - <<a>>)
        name: Multiplies only one term in a bracket
        feedback: Everything inside a bracket must be multiplied.
    hints:
      - Multiply by the denominator.
      - Collect the $x$ terms on one side and factorise.
    solution: |
      $xy - <<c y>> = <<a x + b>>$, so $x(y - <<a>>) = <<c y + b>>$ and $x = \dfrac{<<c y + b>>}{y - <<a>>}$.
