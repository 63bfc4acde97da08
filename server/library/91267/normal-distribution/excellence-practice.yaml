title: 'Practice: finding and judging a model'
minutes: 10
ask: 5
questions:
  - slug: set-the-mean
    type: number
    variables:
      row:
        oneOf:
          - { t: 2, z: 2.054 }
          - { t: 5, z: 1.645 }
          - { t: 10, z: 1.282 }
          - { t: 15, z: 1.036 }
          - { t: 20, z: 0.842 }
      v: { from: 250, to: 750, step: 50 }
      s: { from: 3, to: 9 }
      result: v+z*s
    constraints:
      - abs(result - (v-z*s)) > 0.3
    stem: |-
      A machine fills jars with honey. The masses are normally distributed, with standard deviation <<s>> g. What mean, in grams, leaves exactly <<t>>% of jars under <<v>> g?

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
    mistakes:
      - answer: <<round(v-z*s, 1)>>
        name: Uses the wrong side of the mean
        feedback: Sketch the curve. Is the value above the mean, or below it?
    hints:
      - Should the mean be above or below the limit?
    solution: The limit has $z = -<<z>>$. So $\mu = <<v>> + <<z>> \times <<s>>$, or <<round(result, 1)>> g.

  - slug: both-unknown
    type: number
    variables:
      row:
        oneOf:
          - { z: 0.5, A: 0.1915, w: 0.8, B: 0.2881 }
          - { z: 0.5, A: 0.1915, w: 1.2, B: 0.3849 }
          - { z: 0.5, A: 0.1915, w: 1.5, B: 0.4332 }
          - { z: 0.5, A: 0.1915, w: 2, B: 0.4772 }
          - { z: 0.8, A: 0.2881, w: 0.5, B: 0.1915 }
          - { z: 0.8, A: 0.2881, w: 1.2, B: 0.3849 }
          - { z: 0.8, A: 0.2881, w: 1.5, B: 0.4332 }
          - { z: 0.8, A: 0.2881, w: 2, B: 0.4772 }
          - { z: 1.2, A: 0.3849, w: 0.5, B: 0.1915 }
          - { z: 1.2, A: 0.3849, w: 0.8, B: 0.2881 }
          - { z: 1.2, A: 0.3849, w: 1.5, B: 0.4332 }
          - { z: 1.2, A: 0.3849, w: 2, B: 0.4772 }
          - { z: 1.5, A: 0.4332, w: 0.5, B: 0.1915 }
          - { z: 1.5, A: 0.4332, w: 0.8, B: 0.2881 }
          - { z: 1.5, A: 0.4332, w: 1.2, B: 0.3849 }
          - { z: 1.5, A: 0.4332, w: 2, B: 0.4772 }
          - { z: 2, A: 0.4772, w: 0.5, B: 0.1915 }
          - { z: 2, A: 0.4772, w: 0.8, B: 0.2881 }
          - { z: 2, A: 0.4772, w: 1.2, B: 0.3849 }
          - { z: 2, A: 0.4772, w: 1.5, B: 0.4332 }
      m: { from: 60, to: 90 }
      s: { from: 5, to: 15, step: 5 }
      result: m
    stem: |-
      The lengths of eels in a lake are normally distributed. The proportion shorter than <<m-z*s>> cm is <<0.5-A>>, and the proportion longer than <<m+w*s>> cm is <<0.5-B>>. Find the mean length, in centimetres.

      The table gives the area under the standard normal curve between 0 and $z$.

      | $z$ | Area |
      | --- | --- |
      | 0.5 | 0.1915 |
      | 0.8 | 0.2881 |
      | 1.2 | 0.3849 |
      | 1.5 | 0.4332 |
      | 2 | 0.4772 |

      Round to the nearest whole number.
    answer: <<round(result, 4)>>
    tolerance: 0.5
    hints:
      - Find a z-score for each length, and write $x = \mu + z\sigma$ twice.
    solution: $\mu - <<z>>\sigma = <<m-z*s>>$ and $\mu + <<w>>\sigma = <<m+w*s>>$. Subtracting gives $<<z+w>>\sigma = <<(z+w)*s>>$, so $\sigma = <<s>>$ and $\mu = <<round(result, 0)>>$ cm.

  - slug: judge-the-model
    type: choice
    variables:
      m: { from: 8, to: 14 }
      s: m-1
      d: m-3
      n: { from: 300, to: 900, step: 100 }
    stem: A helpline records <<n>> waiting times. The mean is <<m>> minutes, the median is <<d>> minutes, and the standard deviation is <<s>> minutes. Is a normal model suitable?
    options:
      - No, because the standard deviation is below the mean.
      - Yes, because any large sample is normally distributed.
      - No, because it would predict many waits below zero.
      - Yes, because time is measured on a continuous scale.
    answer: 3
    hints:
      - Work out the value two standard deviations below the mean.
    solution: Zero is only <<round(m/s,2)>> standard deviations below the mean, so the model would make over 10% of waits negative. The mean is also well above the median, which suggests a skew to the right.
