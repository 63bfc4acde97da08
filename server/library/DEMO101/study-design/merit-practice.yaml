title: 'Practice: bias and confounding'
minutes: 10
ask: 5
questions:
  - slug: name-the-bias
    type: choice
    variables:
      row:
        oneOf:
          - {
              case: The random sample is drawn only from the halls of residence,
              right: Undercoverage,
              wa: Non-response,
              wb: Response bias,
              wc: Sampling variability,
              why: Some students have no chance of being picked,
            }
          - {
              case: The random sample is drawn from a list that omits distance students,
              right: Undercoverage,
              wa: Non-response,
              wb: Response bias,
              wc: Sampling variability,
              why: Some students have no chance of being picked,
            }
          - {
              case: A random sample is emailed but few of them reply,
              right: Non-response,
              wa: Undercoverage,
              wb: Response bias,
              wc: Sampling variability,
              why: Most of those picked gave no data,
            }
          - {
              case: Most of a random sample never answer the phone,
              right: Non-response,
              wa: Undercoverage,
              wb: Response bias,
              wc: Sampling variability,
              why: Most of those picked gave no data,
            }
          - {
              case: Everyone in a random sample is asked by their lecturer whether they cheat,
              right: Response bias,
              wa: Undercoverage,
              wb: Non-response,
              wc: Sampling variability,
              why: The way of asking pushes people towards one answer,
            }
          - {
              case: Everyone in a random sample answers a question that calls the fees outrageous,
              right: Response bias,
              wa: Undercoverage,
              wb: Non-response,
              wc: Sampling variability,
              why: The way of asking pushes people towards one answer,
            }
          - {
              case: Just eight students are drawn at random from the full roll and all answer honestly,
              right: Sampling variability,
              wa: Undercoverage,
              wb: Non-response,
              wc: Response bias,
              why: The method is sound but a tiny sample gives an imprecise estimate,
            }
    stem: A survey aims to describe all the students at a university. <<case>>. What is the main problem?
    options:
      - <<wa>>
      - <<wb>>
      - <<wc>>
      - <<right>>
    answer: 4
    hints:
      - Ask who could be picked, who answered, and whether the answers are true.
    solution: '**<<right>>.** <<why>>.'

  - slug: non-response-bound
    type: number
    variables:
      n: { oneOf: [400, 500, 1000] }
      r: { from: 150, to: 300, step: 10 }
      y: { from: 60, to: 140, step: 10 }
      result: (y+n-r)/n
    constraints:
      - abs(result - (y/r)) > 0.001
    stem: A survey goes to <<n>> students. Of the <<r>> who reply, <<y>> support a new levy. What is the largest possible proportion of all <<n>> who support it? Give an exact decimal.
    answer: <<decimal(result)>>
    mistakes:
      - answer: <<round(y/r, 4)>>
        name: Divides by the wrong total
        feedback: Decide which group the question is about, and divide by the size of that whole group.
    hints:
      - Suppose that everyone who did not reply is a supporter.
    solution: <<n-r>> did not reply. At most $<<y>> + <<n-r>> = <<y+n-r>>$ are supporters, a proportion of <<decimal(result)>>.

  - slug: spot-the-confounder
    type: choice
    variables:
      row:
        oneOf:
          - { case: cyclists take less sick leave, z: age, u: cycling, v: sick leave }
          - { case: coffee drinkers sleep less, z: workload, u: coffee drinking, v: sleep }
          - { case: students with tutors get higher marks, z: family income, u: tutoring, v: marks }
          - { case: gym members have lower blood pressure, z: diet, u: gym membership, v: blood pressure }
          - { case: dog owners walk further, z: living rurally, u: dog ownership, v: walking }
          - { case: gardeners report less stress, z: free time, u: gardening, v: stress }
    stem: An observational study finds that <<case>>. Which fact would make <<z>> a confounder?
    options:
      - It is linked to <<u>> and also affects <<v>>.
      - It is linked to <<u>> but has no link to <<v>>.
      - It affects <<v>> but has no link at all to <<u>>.
      - It is the same for everyone who is in the study.
    answer: 1
    hints:
      - A confounder offers another explanation for the link.
    solution: To explain the link, <<z>> must be tied to both <<u>> and <<v>>.
