- slug: chairs-in-the-hall
  grade: achieved
  type: expression
  variables:
    event: { oneOf: [prizegiving, a kapa haka concert, a Matariki breakfast] }
    q: { from: 2, to: 7 }
    b: { from: 2, to: 7 }
    p: q + b
  stem: |
    A school hall is set out for <<event>> with $x$ rows of $(<<x + b>>)$ chairs. Then <<p q>> of the chairs are taken away.

    Write the number of chairs that are left as a product of two brackets.
  answer: <<(x + p)(x - q)>>
  form: factorised
  mistakes:
    - answer: <<(x - p)(x + q)>>
      name: Swaps the signs in the brackets
      feedback: Expand your brackets, and check the sign of the middle term.
    - answer: <<(x + p q)(x - 1)>>
      name: Checks the product but not the sum
      feedback: Your two numbers have the right product. They must also add to the coefficient of $x$.
    - answer: <<(x + p)(x + q)>>
      name: Gets the sign of the constant wrong
      feedback: Chairs are taken away, so your two numbers need a negative product.
  hints:
    - Expand first, take the chairs away, and then factorise.
  solution: |
    The number of chairs left is

    $$x(<<x + b>>) - <<p q>> = <<x^2 + b x - p q>>$$

    The numbers $<<p>>$ and $<<-q>>$ multiply to $<<-p q>>$ and add to $<<b>>$, so this is $<<(x + p)(x - q)>>$.

- slug: four-evenly-spaced-numbers
  grade: excellence
  type: written
  variables:
    who: { oneOf: [Ngaio, Tevita, Arjun, Lucy] }
    d: { from: 2, to: 7 }
  stem: |
    While training for a maths competition in Dunedin, <<who>> takes four positive integers that go up in steps of $<<d>>$, multiplies them, and adds $<<d^4>>$. The result is a square number.

    $$1 \times <<1 + d>> \times <<1 + 2 d>> \times <<1 + 3 d>> + <<d^4>> = <<1 + 3 d + d^2>>^2$$

    Prove that the result is a square number, whichever positive integer comes first.
  guide:
    - grade: Achieved
      criteria: Writes the four numbers with one letter, and correctly expands the product of two of them.
    - grade: Merit
      criteria: Reaches a correct form that can be factorised, such as $<<u^2 + 2 d^2 u + d^4>>$ with $u = <<n^2 + 3 d n>>$, or the full expansion.
    - grade: Excellence
      criteria: Shows that the result is $(<<n^2 + 3 d n + d^2>>)^2$, and concludes that it is a square number because the bracket is an integer.
  hints:
    - Multiply the first number by the last, and the middle two together. Compare the two products.
  solution: |
    Call the numbers $n$, $<<n + d>>$, $<<n + 2 d>>$ and $<<n + 3 d>>$. Multiply the outer pair, and then the inner pair.

    $$
    \begin{aligned}
    n(<<n + 3 d>>) &= <<n^2 + 3 d n>> \\
    <<(n + d)(n + 2 d)>> &= <<n^2 + 3 d n + 2 d^2>>
    \end{aligned}
    $$

    Both contain $<<n^2 + 3 d n>>$, so call that $u$. The result is then

    $$
    \begin{aligned}
    u(<<u + 2 d^2>>) + <<d^4>> &= <<u^2 + 2 d^2 u + d^4>> \\
    &= (<<u + d^2>>)^2 \\
    &= (<<n^2 + 3 d n + d^2>>)^2
    \end{aligned}
    $$

    Since $n$ is an integer, so is $<<n^2 + 3 d n + d^2>>$. The result is therefore always a square number.
