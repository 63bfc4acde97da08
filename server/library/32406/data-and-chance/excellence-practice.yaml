title: 'Practice: checking what data shows'
minutes: 10
ask: 5
questions:
  - slug: score-needed
    type: number
    variables:
      who: { oneOf: [Aroha, Sione, Mei, Nikau, Priya, Jack] }
      m: { from: 12, to: 18 }
      a: { from: 8, to: 16 }
      b: { from: 10, to: 18 }
      c: { from: 9, to: 17 }
      t: a + b + c
    constraints:
      - 4 m - t > m
      - 4 m - t < 28
      - 4 m != 4 m - t
    stem: <<who>> scores <<a>>, <<b>> and <<c>> points in three games. What score in the fourth game will make the mean of all four games exactly <<m>>?
    answer: <<decimal(4 m - t)>>
    unit: points
    mistakes:
      - answer: <<decimal(4 m)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - What must the four scores add up to?
    solution: |
      The total must be 4 × <<m>> = <<4 m>>. So far it is <<t>>.

      <<4 m>> − <<t>> = **<<4 m - t>> points**.
  - slug: tall-bar
    type: choice
    variables:
      k: { from: 2, to: 4 }
      b: 80 + 5 k
    stem: |
      A club says, "We have <<k>> times as many members as last year!" What does the graph really show?

      ```figure
      kind: diagram
      alt: 'A bar graph with an axis from 80 to 100. Last year is 85. This year is <<b>>.'
      polygons:
        - { corners: [[1.0, 0], [4.0, 0], [4.0, '<<decimal((85 - 80) * 6 / 20)>>'], [1.0, '<<decimal((85 - 80) * 6 / 20)>>']], shade: true, colour: purple }
        - { corners: [[6.0, 0], [9.0, 0], [9.0, '<<decimal((b - 80) * 6 / 20)>>'], [6.0, '<<decimal((b - 80) * 6 / 20)>>']], shade: true, colour: purple }
      segments:
        - { from: [0, 0], to: [0, 6] }
        - { from: [0, 0], to: [10, 0] }
        - { from: [0, 1.5], to: [10, 1.5], colour: grey, dashed: true }
        - { from: [0, 3.0], to: [10, 3.0], colour: grey, dashed: true }
        - { from: [0, 4.5], to: [10, 4.5], colour: grey, dashed: true }
        - { from: [0, 6.0], to: [10, 6.0], colour: grey, dashed: true }
      labels:
        - { at: [5, 6.3], text: Club members, side: above }
        - { at: [0, 0.0], text: '80', side: left }
        - { at: [0, 1.5], text: '85', side: left }
        - { at: [0, 3.0], text: '90', side: left }
        - { at: [0, 4.5], text: '95', side: left }
        - { at: [0, 6.0], text: '100', side: left }
        - { at: [2.50, 0], text: Last year, side: below }
        - { at: [7.50, 0], text: This year, side: below }
      ```
    options:
      - The club is right. The bar is <<k>> times as tall.
      - The club is wrong. It has just <<k>> more members.
      - The club is right. It has <<b>> more members.
      - The club is wrong. It has just <<b - 85>> more members.
    answer: 4
    mistakes:
      - answer: 1
        name: Judges bars without reading the axis
        feedback: Read the numbers on the axis. Does it start at zero?
      - answer: 2
        name: Ignores the scale
        feedback: Check what each step on the scale stands for.
    hints:
      - Read the number at the top of each bar.
    solution: The club went from 85 to <<b>>, so it has **<<b - 85>> more members**. The rise looks big because the axis starts at 80.
  - slug: losing-streak
    type: choice
    variables:
      who: { oneOf: [Aroha, Sione, Mei, Nikau, Priya, Jack] }
      n: { from: 4, to: 8 }
      k: { from: 5, to: 9 }
    stem: A fair spinner has <<n>> equal parts. One part wins. <<who>> has just lost <<k>> times in a row. What is the chance of a win on the next spin?
    options:
      - More than 1 in <<n>>, because a win is now due
      - Less than 1 in <<n>>, because it is an unlucky day
      - Exactly 1 in 2, because you either win or lose
      - Still 1 in <<n>>, because the spinner is the same
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks a result is due
        feedback: A fair spinner has no memory. Have its parts changed?
    hints:
      - Do the old spins change the spinner?
    solution: The spinner has no memory. One of its <<n>> equal parts wins, so the chance is **still 1 in <<n>>**.
  - slug: fair-survey
    type: choice
    variables:
      n: { from: 40, to: 80, step: 10 }
      r:
        {
          oneOf:
            [
              { topic: sport, place: training in the gym },
              { topic: reading, place: sitting in the library },
              { topic: singing, place: at kapa haka practice },
            ],
        }
    stem: A school wants to know how many of its students like <<topic>>. Which survey is the fairest?
    options:
      - Ask the first <<n>> students who offer to answer
      - Ask <<n>> students picked by chance from the roll
      - Ask <<n>> students who are <<place>>
      - Ask <<n>> students who are all in the same year
    answer: 2
    mistakes:
      - answer: 3
        name: Trusts a biased sample
        feedback: Think about who gets left out. Could they have a different view?
      - answer: 4
        name: Trusts a biased sample
        feedback: Think about who gets left out. Could they have a different view?
      - answer: 1
        name: Trusts a biased sample
        feedback: Think about who gets left out. Could they have a different view?
    hints:
      - Which way gives every student the same chance of being asked?
    solution: Picking **by chance from the roll** gives everyone the same chance. The other ways leave out whole groups.
