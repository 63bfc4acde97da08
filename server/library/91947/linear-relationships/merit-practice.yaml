title: 'Practice: models and simultaneous equations'
minutes: 15
ask: 5
questions:
  - slug: tickets
    type: number
    variables:
      p:
        from: 12
        to: 25
      q:
        from: 4
        to: 11
      a:
        from: 2
        to: 4
      b:
        from: 3
        to: 6
      c:
        from: 2
        to: 5
      result: q
    constraints:
      - a c != b
      - p != result
    stem: |
      At a kapa haka show, <<a>> adult and <<b>> child tickets cost \$<<a p + b q>>. One adult and <<c>> child tickets cost \$<<p + c q>>. Find the price of a child ticket.
    unit: dollars
    answer: <<result>>
    mistakes:
      - answer: <<p>>
        name: Answers for the wrong quantity
        feedback: That value is part of the working. Check what the question asks for.
    hints:
      - Write two equations, and multiply the second by <<a>>.
    solution: |
      With adult price $x$ and child price $y$, $<<a x + b y = a p + b q>>$ and $<<x + c y = p + c q>>$. Multiply the second by <<a>> and subtract the first: $<<(a c - b) y = (a c - b) q>>$. A child ticket costs \$<<result>>.
  - slug: inequation
    type: expression
    variables:
      a:
        from: 2
        to: 7
      p:
        from: 1
        to: 8
      k:
        from: -5
        to: 6
        except:
          - 0
    stem: |
      Solve $<<a>>(<<p>> - x) > <<a (p - k)>>$.
    answer: x < <<k>>
    form: solved
    mistakes:
      - answer: x > <<k>>
        name: Does not reverse the inequality
        feedback: What happens when you divide by a negative number?
    hints:
      - Expand, then get the $x$ term by itself.
    solution: |
      Expanding and subtracting $<<a p>>$ gives $<<-a x>> > <<-a k>>$. Dividing by $<<-a>>$ reverses the sign, so $x < <<k>>$.
  - slug: hire
    type: number
    variables:
      r:
        from: 8
        to: 18
      f:
        from: 10
        to: 40
        step: 5
      a:
        from: 2
        to: 3
      b:
        from: 5
        to: 6
      t:
        from: 7
        to: 10
      result: f + t r
    constraints:
      - t r != result
    stem: |
      Kayak hire costs a fixed fee plus an hourly rate. It is \$<<f + a r>> for <<a>> hours and \$<<f + b r>> for <<b>> hours. Find the cost for <<t>> hours.
    unit: dollars
    answer: <<result>>
    mistakes:
      - answer: <<t r>>
        name: Ignores the constant term
        feedback: Include the fixed amount as well as the part that changes.
    hints:
      - Find the hourly rate from the difference in cost.
    solution: |
      The extra <<b - a>> hours cost \$<<(b - a) r>>, so the rate is \$<<r>> and the fee is \$<<f>>. Then $<<r>> \times <<t>> + <<f>> = <<result>>$ dollars.
