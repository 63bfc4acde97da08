type: task
title: 'Task: squares on a calendar'
minutes: 10
text: Write out your reasoning, then mark it yourself against the guide.
questions:
  - slug: squares-on-a-calendar
    type: written
    stem: |
      Hana draws a box round a two-by-two block of dates on a calendar with seven days in each row. She multiplies the dates on each diagonal. Prove that the two products always differ by the same amount, and generalise to a grid with $w$ numbers in each row.
    guide:
      - grade: Achieved
        criteria: Writes the dates as $n$, $n + 1$, $n + 7$ and $n + 8$.
      - grade: Merit
        criteria: Expands both products and shows that they differ by 7.
      - grade: Excellence
        criteria: Shows that the difference is $w$ in general, and explains that it does not depend on $n$.
    hints:
      - Call the top left date $n$. What is directly below it?
    solution: |
      The dates are $n$, $n + 1$, $n + 7$ and $n + 8$. Then $(n + 1)(n + 7) - n(n + 8) = 7$.

      With rows of $w$, $(n + 1)(n + w) - n(n + w + 1) = w$. Every term in $n$ cancels, so wherever the box is, the difference is the length of a row.
