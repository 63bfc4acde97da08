type: paper
title: Practice paper
minutes: 45
text: You have one try at each question. Work on paper first, and use a calculator if you wish.
questions:
  - slug: factorise-with-a-coefficient
    grade: achieved
    schedule: Factorises a quadratic whose first coefficient is not 1.
    type: expression
    variables:
      a: { oneOf: [2, 3, 5] }
      p: { from: 1, to: 7 }
      q: { from: 1, to: 6 }
    constraints: ['gcd(a, p) = 1']
    stem: Factorise $<<a x^2 + (p - a q) x - p q>>$.
    answer: <<(a x + p)(x - q)>>
    form: factorised
    mistakes:
      - answer: <<(a x - p)(x + q)>>
        name: Swaps the signs in the brackets
        feedback: Expand your brackets, and check the sign of the middle term.
    hints:
      - Find two numbers that multiply to $<<-a p q>>$ and add to $<<p - a q>>$.
    solution: |
      The numbers $<<p>>$ and $<<-a q>>$ multiply to $<<-a p q>>$ and add to $<<p - a q>>$. Split the middle term with them, and factorise in pairs to get $<<(a x + p)(x - q)>>$.

  - slug: power-of-a-product
    grade: achieved
    schedule: Applies the index laws to both a number and a power.
    type: expression
    variables:
      a: { from: 2, to: 5 }
      m: { from: 3, to: 6 }
      n: { from: 2, to: 5 }
    stem: Simplify $\dfrac{(<<a x^m>>)^3}{<<x^n>>}$.
    answer: <<a^3 x^(3 m - n)>>
    form: simplified
    mistakes:
      - answer: <<a x^(3 m - n)>>
        name: Does not raise the coefficient to the power
        feedback: The power outside the bracket applies to the number too.
    hints:
      - Cube the number and the power of $x$ separately, and then divide.
    solution: The top is $<<a^3 x^(3 m)>>$. Dividing subtracts the indices, which gives $<<a^3 x^(3 m - n)>>$.

  - slug: unknown-base
    grade: achieved
    schedule: Rewrites a logarithm in index form and solves it.
    type: number
    variables:
      b: { from: 2, to: 9 }
      n: { from: 3, to: 4 }
    stem: Find $x$, given that $\log_x <<b^n>> = <<n>>$.
    answer: <<b>>
    mistakes:
      - answer: <<b^n/n>>
        name: Divides instead of taking a root
        feedback: The logarithm is an index, not a multiplier.
    hints:
      - Which number, raised to the power $<<n>>$, gives $<<b^n>>$?
    solution: In index form, $x^{<<n>>} = <<b^n>>$. A base is positive, so $x = <<b>>$.

  - slug: rearrange-and-solve
    grade: achieved
    schedule: Rearranges a quadratic equation and finds both roots.
    type: expression
    variables:
      p: { from: 2, to: 9 }
      q: { from: 1, to: 8 }
    constraints: ['p != q']
    stem: Solve $x^2 = <<(p - q) x + p q>>$. Give both solutions, with a comma between them.
    answer: <<p>>, <<-q>>
    form: set
    mistakes:
      - answer: <<-p>>, <<q>>
        name: Takes the numbers in the brackets as the roots
        feedback: A root is the value that makes its bracket 0.
    hints:
      - Move every term to the left first.
    solution: |
      Rearranging gives $<<x^2 - (p - q) x - p q = 0>>$, so $<<(x - p)(x + q) = 0>>$. The solutions are $<<p>>$ and $<<-q>>$.

  - slug: cancel-a-factor
    grade: achieved
    schedule: Simplifies a rational expression by factorising.
    type: expression
    variables:
      p: { from: 2, to: 9 }
      q: { from: 1, to: 9 }
    constraints: ['p != q']
    stem: Simplify $\dfrac{<<x^2 - p^2>>}{<<x^2 + (p + q) x + p q>>}$ fully.
    answer: (<<x - p>>)/(<<x + q>>)
    form: simplified
    hints:
      - Only a whole factor can be cancelled, so factorise the top and the bottom.
    solution: |
      The top is $<<(x + p)(x - p)>>$ and the bottom is $<<(x + p)(x + q)>>$. Cancelling $<<x + p>>$ leaves $\dfrac{<<x - p>>}{<<x + q>>}$.

  - slug: falling-value
    grade: merit
    schedule: Forms an exponential equation and solves it with logarithms.
    type: number
    variables:
      V: { from: 4000, to: 9000, step: 500 }
      W: { from: 1000, to: 2500, step: 250 }
      r: { from: 12, to: 25 }
      t: log(W/V)/log(1 - r/100)
    stem: |
      An electric bike bought in Nelson for \$<<V>> loses <<r>>% of its value each year, at a steady rate. After how many years is it worth \$<<W>>? Give your answer to one decimal place.
    answer: <<round(t, 4)>>
    decimalPlaces: 1
    hints:
      - Each year the value is multiplied by $<<decimal(1 - r/100)>>$.
    solution: |
      The equation is $<<V>> \times <<decimal(1 - r/100)>>^t = <<W>>$. Dividing and taking logarithms gives

      $$t = \frac{\log(<<W>> \div <<V>>)}{\log <<decimal(1 - r/100)>>}$$

      So it takes <<round(t, 1)>> years.

  - slug: one-repeated-root
    grade: merit
    schedule: Uses the discriminant to find a constant that gives one root.
    type: number
    variables:
      a: { from: 2, to: 5 }
      n: { from: 1, to: 6 }
      c: { from: 1, to: 9 }
    stem: The equation $<<a x^2 + 2 a n x>> + k = <<c>>$ has exactly one root. Find $k$.
    answer: <<a n^2 + c>>
    mistakes:
      - answer: <<a n^2>>
        name: Does not rearrange to equal zero
        feedback: The discriminant needs the equation to have 0 on one side.
    hints:
      - Make the right side 0. The constant term is then $k - <<c>>$.
    solution: |
      One root means that the discriminant is 0, so $<<4 a^2 n^2>> - <<4 a>>(k - <<c>>) = 0$. Then $k - <<c>> = <<a n^2>>$, and $k = <<a n^2 + c>>$.

  - slug: deck-round-a-pool
    grade: merit
    schedule: Forms a quadratic equation from a situation, and chooses the root that makes sense.
    type: number
    variables:
      a: { from: 6, to: 12 }
      b: { from: 3, to: 5 }
      w: { from: 1, to: 3 }
      A: (a + 2 w)(b + 2 w)
    stem: |
      A rectangular pool in Whangārei is <<a>> m by <<b>> m. A deck of the same width goes all the way round it. The pool and the deck together make a rectangle of <<A>> m². How many metres wide is the deck?
    answer: <<w>>
    mistakes:
      - answer: <<2 w>>
        name: Adds the border to one side only
        feedback: The deck adds its width at both ends of each side.
    hints:
      - If the deck is $x$ m wide, the whole rectangle is $<<2 x + a>>$ metres long.
    solution: |
      The area gives $<<(2 x + a)(2 x + b) = A>>$, or $<<4 x^2 + 2 (a + b) x + a b - A = 0>>$. Its roots are $<<w>>$ and $<<decimal(-w - (a + b)/2)>>$. A width is positive, so the deck is <<w>> m wide.

  - slug: one-root-a-multiple
    grade: excellence
    schedule: Finds a general relationship between a quadratic's coefficients from a fact about its roots.
    type: expression
    variables:
      n: { from: 2, to: 9 }
    stem: One root of $x^2 + bx + c = 0$ is <<n>> times the other. Write $c$ in terms of $b$.
    answer: <<n b^2/(n + 1)^2>>
    hints:
      - Call the roots $r$ and $<<n r>>$, and expand the brackets that they come from.
    solution: |
      With roots $r$ and $<<n r>>$, the quadratic is $(x - r)(x - <<n r>>)$. Comparing coefficients gives $b = <<-(n + 1) r>>$ and $c = <<n r^2>>$. So $r = -\dfrac{b}{<<n + 1>>}$, and $c = <<n b^2/(n + 1)^2>>$.

  - slug: always-two-roots
    grade: excellence
    schedule: Proves a statement for every value of a constant, with a clear chain of reasoning.
    type: written
    variables:
      n: { from: 1, to: 6 }
    stem: Prove that $x^2 + kx + <<n k - n^2 - 1>> = 0$ has two different real roots for every real value of $k$.
    guide:
      - { grade: Achieved, criteria: 'Writes the discriminant in terms of $k$.' }
      - {
          grade: Merit,
          criteria: 'Completes the square, or shows another way that the discriminant is never 0.',
        }
      - {
          grade: Excellence,
          criteria: 'Explains why the discriminant is always positive, and links this to two different real roots.',
        }
    hints:
      - Find the discriminant, and complete the square in $k$.
    solution: |
      The discriminant is $<<k^2 - 4 n k + 4 n^2 + 4>>$, which is $(<<k - 2 n>>)^2 + 4$.

      A square is never negative, so the discriminant is at least 4 whatever $k$ is. A positive discriminant means two different real roots.
