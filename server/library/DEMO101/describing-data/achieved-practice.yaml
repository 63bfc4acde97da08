title: 'Practice: variables and centre'
minutes: 10
ask: 5
questions:
  - slug: mean-travel-time
    type: number
    variables:
      a: { from: 5, to: 20 }
      b: { from: 10, to: 40 }
      c: { from: 8, to: 30 }
      d: { from: 20, to: 60 }
      f: { from: 5, to: 45 }
      result: (a+b+c+d+f)/5
    stem: Five students take <<a>>, <<b>>, <<c>>, <<d>> and <<f>> minutes to reach campus. Find the mean time, in minutes, without rounding.
    answer: <<decimal(result)>>
    hints:
      - Add the times, then divide by how many there are.
    solution: $<<a+b+c+d+f>> \div 5 = <<decimal(result)>>$ minutes.

  - slug: median-hours
    type: number
    variables:
      a: { from: 2, to: 6 }
      b: { from: 7, to: 10 }
      c: { from: 11, to: 14 }
      d: { from: 15, to: 18 }
      f: { from: 19, to: 23 }
      g: { from: 24, to: 38 }
      result: (c+d)/2
    constraints:
      - abs(result - ((g+f)/2)) > 0.001
    stem: Six students work <<d>>, <<a>>, <<g>>, <<f>>, <<b>> and <<c>> hours in a week. Find the median, in hours, without rounding.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round((g+f)/2, 4)>>
        name: Finds the median without sorting
        feedback: Put the values in order before you look for the middle.
    hints:
      - Sort the values first.
    solution: 'In order: <<a>>, <<b>>, <<c>>, <<d>>, <<f>>, <<g>>. Halfway between <<c>> and <<d>> is <<decimal(result)>>.'

  - slug: variable-type
    type: choice
    variables:
      u: { oneOf: [Height in centimetres, Weekly rent in dollars, Hours of sleep] }
      v: { oneOf: [Number of flatmates, Number of courses taken, Number of siblings] }
      w: { oneOf: [Age in years, Travel time, Distance from campus] }
      k: { oneOf: [Postcode of home address, Bus route number, Main subject of study, Phone area code] }
    stem: A survey of students records these variables. Which is categorical?
    options:
      - <<u>>
      - <<k>>
      - <<v>>
      - <<w>>
    answer: 2
    hints:
      - For which one would a mean make no sense?
    solution: '**<<k>>** is a label for a group. The others are counts or measurements.'
