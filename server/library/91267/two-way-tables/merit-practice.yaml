title: 'Practice: conditional probability'
minutes: 10
ask: 5
questions:
  - slug: given-the-column
    type: number
    variables:
      a: { from: 12, to: 48 }
      b: { from: 12, to: 48 }
      c: { from: 12, to: 48 }
      d: { from: 12, to: 48 }
      T: a+b+c+d
      result: a/(a+c)
    constraints:
      - abs(result - (a/T)) > 0.003
      - abs(result - (a/(a+b))) > 0.003
    stem: |-
      A survey asked students whether they take the bus to school.

      | Group | Bus | No bus |
      | --- | --- | --- |
      | Year 12 | <<a>> | <<b>> |
      | Year 13 | <<c>> | <<d>> |

      A student who takes the bus is chosen at random. Find the probability that they are in Year 12.

      Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(a/T, 3)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
      - answer: <<round(a/(a+b), 3)>>
        name: Reverses the condition
        feedback: Check which fact is already known. That fact sets the group that you divide by.
    hints:
      - Use only the students who take the bus.
    solution: <<a+c>> students take the bus, and <<a>> of them are in Year 12. $<<a>> \div <<a+c>>$ gives <<round(result, 3)>>.

  - slug: predict-from-a-row
    type: number
    variables:
      a: { from: 12, to: 48 }
      b: { from: 12, to: 48 }
      c: { from: 12, to: 48 }
      d: { from: 12, to: 48 }
      T: a+b+c+d
      n: { from: 200, to: 500, step: 50 }
      result: n*c/(c+d)
    constraints:
      - abs(result - (n*c/T)) > 3
    stem: |-
      A survey asked students whether they take the bus to school.

      | Group | Bus | No bus |
      | --- | --- | --- |
      | Year 12 | <<a>> | <<b>> |
      | Year 13 | <<c>> | <<d>> |

      A similar school has <<n>> Year 13 students. How many of them would you expect to take the bus?

      Round to the nearest whole number.
    answer: <<round(result, 0)>>
    tolerance: 1
    mistakes:
      - answer: <<round(n*c/T, 0)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - Find the proportion of Year 13 students who take the bus.
    solution: Of <<c+d>> Year 13 students, <<c>> take the bus. $\frac{<<c>>}{<<c+d>>} \times <<n>>$ gives about <<round(result, 0)>> students.

  - slug: build-a-table
    type: number
    variables:
      m: { from: 120, to: 300, step: 20 }
      n: { from: 40, to: 160, step: 20 }
      pPc: { from: 10, to: 35, step: 5 }
      p: decimal(pPc/100)
      qPc: { from: 40, to: 75, step: 5 }
      q: decimal(qPc/100)
      result: n*q/(m*p+n*q)
    constraints:
      - abs(result - (q)) > 0.003
      - abs(result - (n*q/(m+n))) > 0.003
    stem: A track was walked by <<m>> locals and <<n>> visitors. Of the locals, <<pPc>>% stayed in a hut, and so did <<qPc>>% of the visitors. Find the probability that a randomly chosen walker who stayed in a hut was a visitor. Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(q, 3)>>
        name: Reverses the condition
        feedback: Check which fact is already known. That fact sets the group that you divide by.
      - answer: <<round(n*q/(m+n), 3)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - Turn each percentage into a count.
    solution: The huts had <<m*p>> locals and <<n*q>> visitors. $<<n*q>> \div <<m*p+n*q>>$ gives <<round(result, 3)>>.
