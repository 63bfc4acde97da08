title: 'Practice: expanding and factorising'
minutes: 10
ask: 5
questions:
  - slug: expand
    type: expression
    variables:
      p:
        from: -9
        to: 9
        except:
          - 0
      q:
        from: 2
        to: 9
    constraints:
      - p + q != 0
    stem: |
      Expand and simplify $<<(x + p)(x + q)>>$.
    answer: <<x^2 + (p + q) x + p q>>
    form: expanded
    mistakes:
      - answer: <<x^2 + p q>>
        name: Leaves out the middle term
        feedback: Two brackets give four products. You have found only two.
    hints:
      - Multiply each term in the first bracket by each term in the second.
    solution: |
      The middle terms are $<<q x>>$ and $<<p x>>$. Collecting them gives $<<x^2 + (p + q) x + p q>>$.
  - slug: factorise
    type: expression
    variables:
      p:
        from: -9
        to: 9
        except:
          - 0
      q:
        from: 1
        to: 9
    constraints:
      - distinct(p, q, -q)
    stem: |
      Factorise $<<x^2 + (p + q) x + p q>>$.
    answer: <<(x + p)(x + q)>>
    form: factorised
    mistakes:
      - answer: <<(x - p)(x - q)>>
        name: Swaps the signs in the brackets
        feedback: Expand your brackets, and check the sign of the middle term.
    hints:
      - Which two numbers multiply to $<<p q>>$ and add to $<<p + q>>$?
    solution: |
      The numbers are $<<p>>$ and $<<q>>$, which gives $<<(x + p)(x + q)>>$.
  - slug: powers
    type: expression
    variables:
      a:
        from: 2
        to: 7
      b:
        from: 2
        to: 7
      m:
        from: 3
        to: 7
      n:
        from: 2
        to: 6
    stem: |
      Simplify $<<a x^m>> \times <<b x^n>>$.
    answer: <<a b x^(m + n)>>
    form: simplified
    mistakes:
      - answer: <<a b x^(m n)>>
        name: Multiplies indices instead of adding
        feedback: Write each power out in full, and count the factors.
    hints:
      - Deal with the numbers first, then the powers.
    solution: |
      Multiply the numbers and add the indices, to get $<<a b x^(m + n)>>$.
