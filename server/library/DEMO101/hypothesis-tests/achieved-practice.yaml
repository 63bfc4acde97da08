title: 'Practice: hypotheses and p-values'
minutes: 10
ask: 5
questions:
  - slug: write-hypotheses
    type: choice
    variables:
      m: { from: 200, to: 350, step: 25 }
      d: { from: 3, to: 9 }
    stem: A café claims that its coffees average <<m>> mL. Before collecting data, a student decides to test for a difference in either direction. Her sample mean is <<m-d>> mL. What is her alternative hypothesis?
    options:
      - $\mu < <<m>>$
      - $\bar{x} \ne <<m>>$
      - $\mu \ne <<m>>$
      - $\mu = <<m-d>>$
    answer: 3
    mistakes:
      - answer: 1
        name: Confuses one-sided and two-sided tests
        feedback: Look at the alternative hypothesis. Which directions count as extreme?
    hints:
      - Hypotheses are about a parameter, and do not depend on the data.
    solution: 'She is asking whether the population mean differs either way, so $H_a: \mu \ne <<m>>$.'

  - slug: test-statistic
    type: number
    variables:
      m: { from: 40, to: 80, step: 5 }
      d: { from: -9, to: 9 }
      sTenths: { from: 15, to: 40, step: 5 }
      s: decimal(sTenths/10)
      result: d/s
    constraints:
      - abs(result - (-d/s)) > 0.03
    stem: 'A test has $H_0: \mu = <<m>>$. The sample mean is <<m+d>>, with a standard error of <<s>>. Find the test statistic. Give your answer to 2 decimal places.'
    answer: <<round(result, 2)>>
    tolerance: 0.01
    mistakes:
      - answer: <<round(-d/s, 2)>>
        name: Subtracts the wrong way round
        feedback: Check which value comes first in the subtraction.
    hints:
      - Subtract the null value from the estimate first.
    solution: $(<<m+d>> - <<m>>) \div <<s>>$ gives $<<round(result, 2)>>$.

  - slug: make-a-decision
    type: choice
    variables:
      k: { from: 2, to: 110 }
      p: decimal(k/1000)
      'yes': { oneOf: [Reject the null hypothesis] }
      'no': { oneOf: [Do not reject the null hypothesis] }
    constraints:
      - k != 50
    stem: A test gives a p-value of <<p>>. What should you conclude at the 5% significance level?
    options:
      - <<if(k < 50, no, yes)>>.
      - <<if(k < 50, yes, no)>>.
      - The null hypothesis is proved true.
      - The null has probability <<p>>.
    answer: 2
    mistakes:
      - answer: 3
        name: Treats no evidence as proof of no effect
        feedback: Failing to find an effect is different from showing that there is none.
      - answer: 4
        name: Reads the p-value as the chance that the null is true
        feedback: What is assumed while a p-value is being calculated?
    hints:
      - Compare the p-value with 0.05.
    solution: We reject only when the p-value is below 0.05, and here it is <<p>>. **<<if(k < 50, yes, no)>>.**
