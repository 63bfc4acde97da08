- slug: kiwifruit-grade
  grade: achieved
  type: number
  variables:
    a: { from: 12, to: 48 }
    b: { from: 12, to: 48 }
    c: { from: 12, to: 48 }
    d: { from: 12, to: 48 }
    T: a+b+c+d
    result: (a+c)/T
  stem: |-
    A packhouse checks some kiwifruit.

    | Group | Export | Local |
    | --- | --- | --- |
    | Green | <<a>> | <<b>> |
    | Gold | <<c>> | <<d>> |

    Find the probability that one of these fruit, chosen at random, is export grade.

    Give a fraction, or a decimal to 3 decimal places.
  answer: <<round(result, 3)>>
  tolerance: 0.001
  hints:
    - Total the column.
  solution: $<<a+c>> \div <<T>>$ gives <<round(result, 3)>>.

- slug: late-given-rail
  grade: merit
  type: number
  variables:
    a: { from: 12, to: 48 }
    b: { from: 12, to: 48 }
    c: { from: 12, to: 48 }
    d: { from: 12, to: 48 }
    T: a+b+c+d
    result: 150*d/(b+d)
  stem: |-
    A depot records its deliveries.

    | Group | On time | Late |
    | --- | --- | --- |
    | Road | <<a>> | <<b>> |
    | Rail | <<c>> | <<d>> |

    Of the next 150 late deliveries, how many would you expect to have come by rail?

    Round to the nearest whole number.
  answer: <<round(result, 0)>>
  tolerance: 1
  hints:
    - Use only the late deliveries.
  solution: $\frac{<<d>>}{<<b+d>>} \times 150$ gives about <<round(result, 0)>>.
