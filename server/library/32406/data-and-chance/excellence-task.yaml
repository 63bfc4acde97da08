type: task
title: 'Task: a typical amount'
minutes: 8
text: Write your answer. Then use the guide to mark it yourself.
questions:
  - slug: typical-pocket-money
    type: written
    variables:
      a: { from: 5, to: 12 }
    stem: |
      Five friends get this much pocket money each week: \$<<a>>, \$<<a>>, \$<<a + 2>>, \$<<a + 3>> and \$<<a + 45>>.

      Jack says, "The mean is \$<<a + 10>>, so that is a typical amount." Do you agree? Use the numbers to say why.
    guide:
      - grade: Meets the standard
        criteria: Takes a side and backs it with the data. For example, says that four of the five get less than the mean, or that the median of \$<<a + 2>> is more typical.
    hints:
      - How many of the friends get close to the mean?
    solution: I do not agree. Four of the five get \$<<a + 3>> or less. The \$<<a + 45>> pulls the mean up. The median, \$<<a + 2>>, is more typical.
