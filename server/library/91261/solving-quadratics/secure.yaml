- slug: teams-in-a-league
  grade: achieved
  type: number
  variables:
    sport: { oneOf: [netball, kī-o-rahi, touch, hockey] }
    region: { oneOf: [Northland, Taranaki, Southland] }
    T: { from: 7, to: 18 }
    G: T (T - 1)
  stem: |
    In a <<region>> <<sport>> league, every team plays every other team at home and away. With $n$ teams, a season has $n^2 - n$ games.

    This season has <<G>> games. Solve a quadratic equation to find the number of teams.
  unit: teams
  answer: <<T>>
  mistakes:
    - answer: <<T - 1>>
      name: Gives the roots the wrong signs
      feedback: Put your answer into $n^2 - n$ to check it. Each root has the opposite sign to the number in its bracket.
    - answer: <<1 - T>>
      name: Keeps a root that does not fit
      feedback: That solves the equation, but a number of teams cannot be negative.
  hints:
    - Rearrange so that one side is 0. Only one root can be a number of teams.
  solution: |
    Make one side zero, and factorise.

    $$
    \begin{aligned}
    <<n^2 - n - G>> &= 0 \\
    (n - <<T>>)(n + <<T - 1>>) &= 0
    \end{aligned}
    $$

    So $n = <<T>>$ or $n = <<1 - T>>$. A number of teams cannot be negative, so there are **<<T>> teams**.

- slug: distance-from-a-buoy
  grade: merit
  type: number
  variables:
    place: { oneOf: [Kaikōura, Gisborne, Akaroa] }
    legs:
      oneOf:
        - { s: 6, a: 2, b: 4 }
        - { s: 7, a: 17, b: 18 }
        - { s: 8, a: 7, b: 9 }
        - { s: 9, a: 3, b: 6 }
        - { s: 12, a: 4, b: 8 }
        - { s: 15, a: 5, b: 10 }
        - { s: 16, a: 14, b: 18 }
        - { s: 20, a: 1, b: 9 }
    other: 2 (b - a) - s
  stem: |
    A fishing boat leaves a buoy off <<place>>. It goes $x$ km due east, and then $(<<x + a>>)$ km due south. It is now $(<<x + b>>)$ km from the buoy, in a straight line.

    How many kilometres is the boat from the buoy?
  unit: km
  answer: <<s + b>>
  mistakes:
    - answer: <<s>>
      name: Stops at the value of the unknown
      feedback: That is how far the boat went east. Use it to find the distance from the buoy.
    - answer: <<other + b>>
      name: Keeps a root that does not fit
      feedback: That comes from a negative value of $x$, and a distance cannot be negative.
  hints:
    - East and south are at right angles, so use Pythagoras.
  solution: |
    East and south are at right angles, so use Pythagoras' theorem.

    $$
    \begin{aligned}
    x^2 + (<<x + a>>)^2 &= (<<x + b>>)^2 \\
    <<2 x^2 + 2 a x + a^2>> &= <<x^2 + 2 b x + b^2>> \\
    <<x^2 + 2 (a - b) x + a^2 - b^2>> &= 0 \\
    <<(x - s)(x - other)>> &= 0
    \end{aligned}
    $$

    A distance cannot be negative, so $x = <<s>>$. The boat is $<<s>> + <<b>> = <<s + b>>$ km from the buoy.
