type: flashcards
title: 'Flashcards: key ideas'
minutes: 5
cards:
  - front: Categorical variable
    back: One that puts each case in a group.
  - front: Numerical variable
    back: A count or a measurement.
  - front: Mean
    back: The total divided by the number of values.
  - front: Median
    back: The middle value of the sorted data.
  - front: Median of an even number of values
    back: The mean of the middle two.
  - front: Resistant summary
    back: One that extreme values barely affect.
  - front: Which centre suits skewed data?
    back: The median.
  - front: What does $\bar{x}$ stand for?
    back: The sample mean.
  - front: A graph for a categorical variable
    back: A bar chart.
  - front: Graphs for a numerical variable
    back: A histogram or a box plot.
