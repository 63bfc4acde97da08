- slug: two-hire-firms
  grade: achieved
  type: number
  variables:
    hire:
      oneOf:
        - { thing: kayak, place: Kaiteriteri }
        - { thing: mountain bike, place: Rotorua }
        - { thing: paddleboard, place: Raglan }
    a: { from: 6, to: 12 }
    gap: { from: 2, to: 6 }
    hours: { from: 3, to: 8 }
    B: { from: 10, to: 25, step: 5 }
    b: a + gap
    A: B + gap hours
  stem: |
    Two firms in <<place>> hire out <<thing>>s. One charges \$<<A>>, plus \$<<a>> an hour. The other charges \$<<B>>, plus \$<<b>> an hour.

    Form and solve an equation to find the number of hours for which the two firms charge the same.
  unit: hours
  answer: <<hours>>
  mistakes:
    - answer: <<(A + B)/gap>>
      name: Keeps the sign when moving a term
      feedback: To remove a fixed charge from one side, subtract it from both sides.
    - answer: <<A + a hours>>
      name: Answers a different question
      feedback: That is what each firm charges, in dollars. The question asks for the time.
  hints:
    - Write what each firm charges for $h$ hours, and make the two equal.
  solution: |
    Let the hire last $x$ hours, and make the two charges equal.

    $$
    \begin{aligned}
    <<B>> + <<b x>> &= <<A>> + <<a x>> \\
    <<gap x>> &= <<A - B>> \\
    x &= <<hours>>
    \end{aligned}
    $$

    For **<<hours>> hours**, each firm charges \$<<A + a hours>>.

- slug: swapping-strips-of-land
  grade: excellence
  type: written
  variables:
    place: { oneOf: [Whanganui, Nelson, Timaru] }
    p: { from: 3, to: 8 }
    gap: { from: 1, to: 3 }
    q: p + gap
    even: p q/gap
  constraints: ['whole(even)']
  stem: |
    A community garden in <<place>> is a square, with sides of more than <<p>> m. To make room for a cycleway, the council plans to make it a rectangle that is <<p>> m narrower and <<q>> m longer. The council says, "We are adding more metres than we are taking, so the garden must gain area."

    Find exactly which sizes of square gain area, and say whether the council is right.

    Then generalise. A square with sides of more than $a$ metres is made $a$ metres narrower and $b$ metres longer, where $a$ and $b$ are any positive numbers. When does it gain area? Justify your answer.
  guide:
    - grade: Achieved
      criteria: Writes the new area as $<<(x - p)(x + q)>>$, or the same with another letter, and expands it correctly.
    - grade: Merit
      criteria: Shows that the garden gains area only when its side is more than <<even>> m, and concludes that the council need not be right.
    - grade: Excellence
      criteria: Shows that the gain is $(b - a)x - ab$, so that it is positive exactly when $b > a$ and $x > \frac{ab}{b - a}$, and explains why no square gains when $b \le a$.
  hints:
    - Call the side of the square $x$, and write the new area less the old one.
  solution: |
    Let the square have sides of $x$ metres. The gain in area is

    $$<<(x - p)(x + q)>> - x^2 = <<gap x - p q>>$$

    This is positive exactly when $x > <<even>>$. A garden with sides of <<even>> m keeps the same area, and a smaller one loses area. So the council is right only if the sides are more than <<even>> m.

    In general, the gain is

    $$(x - a)(x + b) - x^2 = (b - a)x - ab$$

    If $b \le a$, then $(b - a)x$ is zero or negative, and $ab$ is positive, so every square loses area.

    If $b > a$, dividing by $b - a$ keeps the direction of the inequality. The square gains area exactly when

    $$x > \frac{ab}{b - a}$$
