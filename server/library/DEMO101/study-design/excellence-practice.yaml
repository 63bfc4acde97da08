title: 'Practice: what a study can show'
minutes: 10
ask: 5
questions:
  - slug: scope-of-inference
    type: choice
    variables:
      row:
        oneOf:
          - {
              who: students sampled at random from a university,
              how: Chance decides who uses a revision app,
              right: The app raises marks across the university,
              wa: The app is linked to marks across the university,
              wb: The app raises marks among students like these,
              wc: The app is linked to marks among students like these,
            }
          - {
              who: students sampled at random from a university,
              how: Each decides whether to use a revision app,
              right: The app is linked to marks across the university,
              wa: The app raises marks across the university,
              wb: The app raises marks among students like these,
              wc: The app is linked to marks among students like these,
            }
          - {
              who: volunteers from a university,
              how: Chance decides who uses a revision app,
              right: The app raises marks among students like these,
              wa: The app raises marks across the university,
              wb: The app is linked to marks across the university,
              wc: The app is linked to marks among students like these,
            }
          - {
              who: volunteers from a university,
              how: Each decides whether to use a revision app,
              right: The app is linked to marks among students like these,
              wa: The app raises marks across the university,
              wb: The app is linked to marks across the university,
              wc: The app raises marks among students like these,
            }
      n: { from: 80, to: 240, step: 20 }
    stem: A study uses <<n>> <<who>>. <<how>>. The app users get significantly higher marks. What is the strongest conclusion that the design supports?
    options:
      - <<wa>>
      - <<wb>>
      - <<right>>
      - <<wc>>
    answer: 3
    hints:
      - Check separately for random sampling and for random assignment.
    solution: '**<<right>>.** Only random assignment supports a cause, and only random sampling supports generalising to the whole university.'

  - slug: adjust-for-the-mix
    type: number
    variables:
      aPc: { from: 80, to: 95, step: 5 }
      a: decimal(aPc/100)
      bPc: { from: 40, to: 60, step: 5 }
      b: decimal(bPc/100)
      m: { from: 10, to: 30, step: 10 }
      n: { from: 70, to: 90, step: 10 }
      result: (a+b)/2-(m*a+n*b)/(m+n)
    stem: A tutor has <<m>> students in an easy course and <<n>> in a hard one. Their chances of passing are <<a>> and <<b>>. To compare her fairly with other tutors, her pass rate is recalculated as if half her students took each course. Find the recalculated rate minus her expected pass rate with the real mix. Give a decimal, to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    hints:
      - Find the overall rate with her real mix, and then with an equal mix.
    solution: With her real mix the rate is $<<m*a+n*b>> \div <<m+n>>$. With an equal mix it is <<(a+b)/2>>. The difference is <<round(result, 3)>>. The course confounds any raw comparison.

  - slug: choose-a-design
    type: choice
    variables:
      n: { from: 40, to: 120, step: 20 }
      w: { oneOf: [previous marks, year of study, hours of paid work] }
    stem: An experiment will compare two teaching methods on <<n>> students. The results are expected to depend strongly on <<w>>. Which design deals with this best?
    options:
      - Block by <<w>>, then assign methods at random within blocks.
      - Block by <<w>>, then give each method to different blocks.
      - Double the sample, then let each student choose a method.
      - Sample the students at random, then let each choose a method.
    answer: 1
    mistakes:
      - answer: 3
        name: Thinks a large sample removes bias
        feedback: Would more data, collected in the same way, remove the flaw?
      - answer: 4
        name: Confuses random sampling and random assignment
        feedback: One decides who is studied. The other decides who gets which treatment.
    hints:
      - Each method should be tried on the same mix of students.
    solution: Blocking balances <<w>> between the methods. Random assignment within each block deals with everything else.
