type: task
title: 'Task: review a conclusion'
minutes: 10
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: review-a-conclusion
    type: written
    stem: In an invented trial, 12 students are assigned at random to a study app or to their usual notes. The app group averages 6 marks more. The p-value is 0.21, and the 95% confidence interval for the difference is from −4 to 16 marks. The report says, "There is a 21% chance that the app does nothing, so we have shown that it does not work." Explain what is wrong, and write a better conclusion.
    guide:
      - grade: Meets the standard
        criteria: Interprets the p-value as calculated under the null, explains that not rejecting is not proof, and uses the interval or low power to say that a useful effect is still plausible.
    hints:
      - There are two separate errors. What does the interval leave open?
    solution: |-
      The p-value is not the chance that the app does nothing. It says that, if the app did nothing, a difference at least this large in either direction would arise in 21% of trials.

      Not rejecting the null does not show that it is true. With 12 students the power is low, and anything from a loss of 4 marks to a gain of 16 is plausible.

      A better conclusion is that the trial is too small to tell whether the app helps. A larger one is needed.
