title: 'Practice: choosing the right sum'
minutes: 10
ask: 5
questions:
  - slug: change
    type: number
    variables:
      who: { oneOf: [Aroha, Sione, Mei, Nikau, Priya, Jack] }
      n: { from: 2, to: 4 }
      k: { from: 21, to: 48 }
      p: decimal(k/10)
    constraints:
      - n p != 20 - n p
      - 20 - p != 20 - n p
    stem: <<who>> buys <<n>> drinks. Each one costs \$<<round(p, 2)>>. How much change is there from \$20?
    answer: <<decimal(20 - n p)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(n p)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
      - answer: <<decimal(20 - p)>>
        name: Counts an item only once
        feedback: Check how many of each thing there are.
    hints:
      - First find the cost of all the drinks.
      - Take that cost away from \$20.
    solution: |
      The drinks cost <<n>> × \$<<round(p, 2)>> = \$<<round(n p, 2)>>.

      The change is \$20 − \$<<round(n p, 2)>> = **\$<<round(20 - n p, 2)>>**.
  - slug: share-a-bill
    type: number
    variables:
      n: { from: 3, to: 6 }
      k: { from: 15, to: 35 }
      p: decimal(k/2)
    constraints:
      - n n p != p
    stem: Fish and chips cost \$<<round(n p, 2)>>. A group of <<n>> friends share the cost equally. How much does each friend pay?
    answer: <<decimal(p)>>
    unit: dollars
    mistakes:
      - answer: <<decimal(n n p)>>
        name: Chooses the wrong operation
        feedback: Picture what is happening. Do you need to add, take away, multiply or divide?
    hints:
      - Sharing equally means dividing.
    solution: |
      Divide the cost by the number of friends.

      \$<<round(n p, 2)>> ÷ <<n>> = **\$<<round(p, 2)>>**.
  - slug: frosty-morning
    type: number
    variables:
      a: { from: 2, to: 8 }
      b: { from: 3, to: 14 }
      town: { oneOf: [Twizel, Ohakune, Alexandra] }
    constraints:
      - abs(b - a) != a + b
    stem: It is −<<a>> °C at dawn in <<town>>. By noon it is <<b>> °C. How many degrees warmer is it?
    answer: <<decimal(a + b)>>
    unit: degrees
    mistakes:
      - answer: <<decimal(abs(b - a))>>
        name: Ignores a negative sign
        feedback: One number is below zero. Put both on a number line.
    hints:
      - Count up to zero first. Then count on from zero.
    solution: |
      It goes up <<a>> degrees to reach zero. Then it goes up <<b>> more.

      <<a>> + <<b>> = **<<a + b>> degrees**.
