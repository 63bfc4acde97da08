- slug: short-mussels
  grade: achieved
  type: number
  variables:
    row:
      oneOf:
        - { z: 0.5, A: 0.1915 }
        - { z: 0.8, A: 0.2881 }
        - { z: 1.2, A: 0.3849 }
        - { z: 1.5, A: 0.4332 }
        - { z: 2, A: 0.4772 }
    m: { from: 85, to: 110 }
    s: { from: 5, to: 12 }
    result: 0.5-A
  stem: |-
    Mussel lengths are normally distributed, with mean <<m>> mm and standard deviation <<s>> mm. Find the probability that a mussel is shorter than <<m-z*s>> mm.

    The table gives the area under the standard normal curve between 0 and $z$.

    | $z$ | Area |
    | --- | --- |
    | 0.5 | 0.1915 |
    | 0.8 | 0.2881 |
    | 1.2 | 0.3849 |
    | 1.5 | 0.4332 |
    | 2 | 0.4772 |

    Give your answer to 4 decimal places.
  answer: <<round(result, 4)>>
  tolerance: 0.0001
  hints:
    - Find $z$.
  solution: $z = -<<z>>$, so the lower tail is $0.5 - <<A>> = <<round(result, 4)>>$.

- slug: unknown-spread
  grade: excellence
  type: number
  variables:
    row:
      oneOf:
        - { t: 2, z: 2.054 }
        - { t: 5, z: 1.645 }
        - { t: 10, z: 1.282 }
        - { t: 15, z: 1.036 }
        - { t: 20, z: 0.842 }
    m: { from: 40, to: 60 }
    d: { from: 4, to: 12 }
    result: d/z
  stem: |-
    Race times are normally distributed, with mean <<m>> minutes. The slowest <<t>>% of runners take more than <<m+d>> minutes. Find the standard deviation, in minutes.

    The table gives the area under the standard normal curve between 0 and $z$.

    | Area | $z$ |
    | --- | --- |
    | 0.30 | 0.842 |
    | 0.35 | 1.036 |
    | 0.40 | 1.282 |
    | 0.45 | 1.645 |
    | 0.48 | 2.054 |

    Give your answer to 1 decimal place.
  answer: <<round(result, 1)>>
  tolerance: 0.1
  hints:
    - Find $z$ from the area.
  solution: $<<z>> = <<d>> \div \sigma$, so $\sigma$ is <<round(result, 1)>> minutes.
