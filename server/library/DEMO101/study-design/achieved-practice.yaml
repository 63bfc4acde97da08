title: 'Practice: populations and samples'
minutes: 10
ask: 5
questions:
  - slug: name-the-method
    type: choice
    variables:
      row:
        oneOf:
          - {
              case: numbers every student on the roll and has a computer draw,
              right: Simple random,
              wa: Stratified,
              wb: Cluster,
              wc: Convenience,
              why: Chance picks individuals from the whole roll,
            }
          - {
              case: takes a random sample from within each faculty to get,
              right: Stratified,
              wa: Simple random,
              wb: Cluster,
              wc: Convenience,
              why: Every faculty is sampled separately,
            }
          - {
              case: draws whole tutorial groups at random and surveys all their members to get,
              right: Cluster,
              wa: Simple random,
              wb: Stratified,
              wc: Convenience,
              why: Chance picks whole groups,
            }
          - {
              case: asks whoever is nearest the library door until she has,
              right: Convenience,
              wa: Simple random,
              wb: Stratified,
              wc: Cluster,
              why: No chance process is used,
            }
      n: { from: 80, to: 300, step: 20 }
    stem: A researcher <<case>> <<n>> students. What kind of sample is this?
    options:
      - <<right>>
      - <<wa>>
      - <<wb>>
      - <<wc>>
    answer: 1
    hints:
      - Was chance used? If so, did it pick individuals or whole groups?
    solution: '**<<right>>.** <<why>>.'

  - slug: stratum-size
    type: number
    variables:
      T: { from: 4000, to: 9000, step: 1000 }
      pPc: { from: 10, to: 40, step: 5 }
      p: decimal(pPc/100)
      n: { from: 100, to: 400, step: 20 }
      result: n*p
    stem: A university has <<T>> students, of whom <<T*p>> study arts. A sample of <<n>> is stratified by faculty, in proportion to size. How many arts students should it include?
    answer: <<decimal(result)>>
    hints:
      - What share of the population studies arts?
    solution: The share is <<p>>, and $<<p>> \times <<n>> = <<decimal(result)>>$.

  - slug: find-the-parameter
    type: choice
    variables:
      T: { from: 4000, to: 9000, step: 500 }
      n: { from: 100, to: 300, step: 50 }
      w: { oneOf: [travel time, weekly rent, sleep time] }
    stem: To estimate the mean <<w>> of its <<T>> students, a university surveys <<n>> of them at random. What is the parameter of interest?
    options:
      - The mean <<w>> of all <<T>> students
      - The mean <<w>> of the <<n>> surveyed
      - The group of <<n>> students who were surveyed
      - The group of all <<T>> enrolled students
    answer: 1
    hints:
      - A parameter is a number. Which group does it describe?
    solution: A parameter is a number that describes the population, so it is the mean for all <<T>> students.
