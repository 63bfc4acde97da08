title: 'Practice: following the branches'
minutes: 10
ask: 5
questions:
  - slug: one-path
    type: number
    variables:
      pPc: { from: 20, to: 45, step: 5 }
      p: decimal(pPc/100)
      aPc: { from: 30, to: 60, step: 5 }
      a: decimal(aPc/100)
      bPc: { from: 5, to: 20, step: 5 }
      b: decimal(bPc/100)
      result: (1-p)*b
    constraints:
      - abs(result - (1-p+b)) > 0.001
    stem: |-
      The tree shows the weather, and whether Sione is late for school.

      ```figure
      kind: diagram
      alt: A tree. Rain has probability <<p>>, then late <<a>>. After dry, late has probability <<b>>. The other branches are not labelled.
      segments:
        - {from: [0, 0], to: [3, 2], label: <<p>>, side: above-left}
        - {from: [5.2, 2], to: [8.2, 3], label: <<a>>, side: above}
        - {from: [5.2, 2], to: [8.2, 1], label: '?', side: below}
        - {from: [0, 0], to: [3, -2], label: '?', side: below-left}
        - {from: [5.2, -2], to: [8.2, -1], label: <<b>>, side: above}
        - {from: [5.2, -2], to: [8.2, -3], label: '?', side: below}
      labels:
        - {at: [3, 2], text: Rain, side: right}
        - {at: [8.2, 3], text: Late, side: right}
        - {at: [8.2, 1], text: Not late, side: right}
        - {at: [3, -2], text: Dry, side: right}
        - {at: [8.2, -1], text: Late, side: right}
        - {at: [8.2, -3], text: Not late, side: right}
      ```

      Find the probability that it is dry and he is late. Give an exact decimal.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(1-p+b, 4)>>
        name: Adds probabilities that should be multiplied
        feedback: Both things must happen, which cannot be more likely than either one alone.
    hints:
      - Find the missing probability for a dry day, then follow the path.
    solution: Dry has probability $1 - <<p>> = <<1-p>>$. Then $<<1-p>> \times <<b>> = <<decimal(result)>>$.

  - slug: two-paths
    type: number
    variables:
      pPc: { from: 20, to: 45, step: 5 }
      p: decimal(pPc/100)
      aPc: { from: 30, to: 60, step: 5 }
      a: decimal(aPc/100)
      bPc: { from: 5, to: 20, step: 5 }
      b: decimal(bPc/100)
      result: p*a+(1-p)*b
    constraints:
      - abs(result - (p*a)) > 0.001
    stem: The probability of rain on a school day is <<p>>. If it rains, Sione is late with probability <<a>>. If it is dry, he is late with probability <<b>>. Find the probability that he is late. Give an exact decimal.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(p*a, 4)>>
        name: Misses a way that the event can happen
        feedback: List every way that the event can happen, and include them all.
    hints:
      - Two paths end with Sione late.
    solution: $<<p>> \times <<a>> + <<1-p>> \times <<b>> = <<decimal(result)>>$.

  - slug: two-missed-kicks
    type: number
    variables:
      aPc: { from: 55, to: 85, step: 5 }
      a: decimal(aPc/100)
      bPc: { from: 40, to: 70, step: 5 }
      b: decimal(bPc/100)
      result: (1-a)*(1-b)
    constraints:
      - abs(result - (2-a-b)) > 0.001
    stem: A kicker scores with her first kick with probability <<a>>. If she misses it, she scores with her second with probability <<b>>. Find the probability that she misses both. Give an exact decimal.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(2-a-b, 4)>>
        name: Adds probabilities that should be multiplied
        feedback: Both things must happen, which cannot be more likely than either one alone.
    hints:
      - Find the probability of a miss at each stage.
    solution: $<<1-a>> \times <<1-b>> = <<decimal(result)>>$.
