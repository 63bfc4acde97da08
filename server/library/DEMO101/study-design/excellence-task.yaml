type: task
title: 'Task: design an experiment'
minutes: 10
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: design-an-experiment
    type: written
    stem: Eighty students volunteer for a study of whether caffeine improves reaction time. Some drink coffee daily and some never do. Design an experiment, justify your choices, and say what it could show.
    guide:
      - grade: Meets the standard
        criteria: Assigns caffeine or a placebo at random, uses blinding, allows for usual coffee drinking, and explains why a cause can be inferred but may not generalise.
    hints:
      - Think about control, assignment, blinding and blocking.
    solution: |-
      Block the volunteers by usual coffee drinking, since it may change the effect. Within each block, assign half at random to coffee and half to decaffeinated coffee that tastes the same. Neither the students nor the tester should know who has which, so expectations cannot favour one group. Compare mean reaction times on the same test.

      Random assignment tends to balance other variables, so a clear difference is evidence of a cause. Volunteers are not a random sample, so the result may not apply to all students.
