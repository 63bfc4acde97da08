- slug: fruit-in-each-crate
  grade: achieved
  type: expression
  variables:
    crop:
      oneOf:
        - { region: "Hawke's Bay", fruit: apples }
        - { region: Central Otago, fruit: apricots }
        - { region: Bay of Plenty, fruit: kiwifruit }
    b: { from: 2, to: 5 }
    p: { from: 2, to: 9 }
    q: { from: 1, to: 9 }
  constraints: ['distinct(p, q)']
  stem: |
    A <<region>> orchard shares $(<<x^2 + (p + q) x + p q>>)$ kg of <<fruit>> equally among $(<<b x + b p>>)$ crates.

    How many kilograms go in each crate? Give one fraction in terms of $x$, simplified fully, without the unit.
  answer: (<<x + q>>)/<<b>>
  form: simplified
  mistakes:
    - answer: <<x + q>>
      name: Drops the common factor
      feedback: The number that you took out of the bottom does not cancel, so it must stay there.
    - answer: (<<x + p>>)/<<b>>
      name: Keeps the factor that cancelled
      feedback: The bracket that is on both the top and the bottom is the one that goes.
    - answer: <<b>>/(<<x + q>>)
      name: Divides the wrong way round
      feedback: That is the number of crates for each kilogram.
  hints:
    - Divide the mass by the number of crates, and factorise the top and the bottom.
  solution: |
    Divide the mass by the number of crates. Factorise the top and the bottom, then cancel $(<<x + p>>)$.

    $$\frac{<<x^2 + (p + q) x + p q>>}{<<b x + b p>>} = \frac{<<(x + p)(x + q)>>}{<<b>>(<<x + p>>)} = \frac{<<x + q>>}{<<b>>}$$

- slug: sharing-a-bus
  grade: merit
  type: number
  variables:
    place: { oneOf: [the Tongariro Alpine Crossing, the Routeburn Track, the Heaphy Track] }
    N: { from: 8, to: 20 }
    k: { from: 2, to: 5 }
    s: { from: 3, to: 12 }
    fare: s N/k
    C: fare (N + k)
  constraints: ['whole(fare)', 'C >= 300', 'C <= 1200']
  stem: |
    A tramping club hires a bus to <<place>> for \$<<C>>, to be shared equally by those who go. When <<k>> more people join the trip, each person's share falls by \$<<s>>.

    Form and solve an equation to find how many people were going **at first**.
  unit: people
  answer: <<N>>
  mistakes:
    - answer: <<N + k>>
      name: Answers a different question
      feedback: That is how many go in the end. Check what your letter stands for, and the signs of your roots.
    - answer: <<-(N + k)>>
      name: Keeps a root that does not fit
      feedback: That solves the equation, but a number of people cannot be negative.
  hints:
    - Write the share before and the share after as fractions. What is their difference?
  solution: |
    Let $n$ people be going at first. The old share less the new share is \$<<s>>.

    $$\frac{<<C>>}{n} - \frac{<<C>>}{<<n + k>>} = <<s>>$$

    Multiply every term by $n(<<n + k>>)$.

    $$
    \begin{aligned}
    <<C>>(<<n + k>>) - <<C n>> &= <<s>>n(<<n + k>>) \\
    <<C k>> &= <<s n^2 + s k n>> \\
    0 &= <<n^2 + k n - N (N + k)>> \\
    0 &= (n - <<N>>)(n + <<N + k>>)
    \end{aligned}
    $$

    A number of people cannot be negative, so **<<N>> people** were going at first.
