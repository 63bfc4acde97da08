- slug: just-touching-the-ceiling
  grade: merit
  type: number
  variables:
    place: { oneOf: [Tauranga, Porirua, Invercargill] }
    tenths: { from: 8, to: 14 }
    s: decimal(tenths/10)
    H: { from: 7, to: 12 }
    rise: H - s
  stem: |
    In a gym in <<place>>, a volleyball is hit straight up at $v$ metres per second. After $t$ seconds its height is $h$ metres, where

    $$h = <<s>> + vt - 5t^2$$

    At the top of its flight, the ball just reaches the ceiling, which is <<H>> m high. Use the discriminant to find $v$, to one decimal place.
  unit: m/s
  answer: <<round(sqrt(20 rise), 8)>>
  decimalPlaces: 1
  mistakes:
    - answer: <<round(sqrt(20 H), 8)>>
      name: Ignores the constant term
      feedback: The ball does not start from the floor. Collect both constants on one side first.
    - answer: <<round(sqrt(4 rise), 8)>>
      name: Leaves a out of 4ac
      feedback: The coefficient of $t^2$ belongs in the discriminant too.
    - answer: <<20 rise>>
      name: Does not take the square root of a term
      feedback: That is the value of $v^2$.
  hints:
    - Just reaching a height means that the equation for it has one repeated root.
  solution: |
    Put $h = <<H>>$, and make one side zero.

    $$5t^2 - vt + <<rise>> = 0$$

    The ball is at that height only once, so the equation has one repeated root and its discriminant is zero.

    $$
    \begin{aligned}
    v^2 - 4 \times 5 \times <<rise>> &= 0 \\
    v^2 &= <<20 rise>>
    \end{aligned}
    $$

    The ball is hit upwards, so $v$ is positive: $v = <<round(sqrt(20 rise), 1)>>$, to one decimal place.

- slug: course-through-a-reserve
  grade: excellence
  type: expression
  variables:
    place: { oneOf: [the Hauraki Gulf, the Bay of Plenty, Tasman Bay] }
    m: { from: -3, to: 3, except: [0] }
    p: { from: 1, to: 4 }
    j: { from: 1, to: 3 }
    A: 1 + m^2
    R: A j^2
    low: -m p - A j
    high: -m p + A j
  constraints: ['distinct(low, high, 0)']
  stem: |
    On a chart of <<place>>, the boundary of a proposed marine reserve is the circle

    $$(<<x - p>>)^2 + y^2 = <<R>>$$

    A ship follows the straight line $y = <<m x + k>>$, where $k$ is a constant.

    Find all the values of $k$ for which the ship crosses the boundary at two different points. Give your answer as an inequality in $k$.
  answer: <<low>> < k < <<high>>
  form: inequality
  mistakes:
    - answer: k < <<low>> or k > <<high>>
      name: Chooses the wrong side of the boundaries
      feedback: Those lines miss the reserve. Dividing an inequality by a negative number reverses it.
    - answer: <<low>> <= k <= <<high>>
      name: Includes the boundary
      feedback: When the discriminant is zero, the ship only touches the boundary at one point.
    - answer: k < <<high>>
      name: Finds only one boundary
      feedback: The ship can miss the reserve on either side of it.
  hints:
    - Put the line into the circle. Two crossings need a positive discriminant.
  solution: |
    Substitute the line into the circle, and collect the terms as a quadratic in $x$.

    $$
    \begin{aligned}
    (<<x - p>>)^2 + (<<m x + k>>)^2 &= <<R>> \\
    <<A x^2>> + (<<2 m k - 2 p>>)x + (<<k^2 + p^2 - R>>) &= 0
    \end{aligned}
    $$

    Two crossings need two different real roots, so the discriminant is positive. Dividing by $-4$ reverses the inequality.

    $$
    \begin{aligned}
    (<<2 m k - 2 p>>)^2 - <<4 A>>(<<k^2 + p^2 - R>>) &> 0 \\
    <<-4 k^2 - 8 m p k - 4 low high>> &> 0 \\
    <<k^2 + 2 m p k + low high>> &< 0 \\
    <<(k - low)(k - high)>> &< 0
    \end{aligned}
    $$

    This product is negative between its roots, so $<<low>> < k < <<high>>$.
