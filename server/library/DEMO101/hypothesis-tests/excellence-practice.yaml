title: 'Practice: errors and power'
minutes: 10
ask: 5
questions:
  - slug: many-tests
    type: number
    variables:
      k: { from: 4, to: 25 }
      a: { oneOf: [1, 5, 10] }
      u: decimal(1-a/100)
      result: 1-u^k
    constraints:
      - abs(result - (u^k)) > 0.003
    stem: A researcher runs <<k>> independent tests at the <<a>>% significance level. Every null hypothesis is true. Find the probability of at least one significant result. Give your answer to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(u^k, 3)>>
        name: Gives the complement
        feedback: That is the chance of the opposite event. Read again which event is wanted.
    hints:
      - Find the probability that none is significant.
    solution: Each test avoids a false alarm with probability <<u>>. So the answer is $1 - <<u>>^{<<k>>}$, or <<round(result, 3)>>.

  - slug: false-alarm-share
    type: number
    variables:
      r: { from: 100, to: 400, step: 100 }
      n: { from: 1000, to: 2000, step: 500 }
      wPc: { from: 50, to: 90, step: 10 }
      w: decimal(wPc/100)
      result: 0.05*(n-r)/(0.05*(n-r)+r*w)
    constraints:
      - abs(result - (0.05)) > 0.003
    stem: A lab tests <<n>> ideas at the 5% significance level. Of these, <<r>> are real effects, each tested with power <<w>>. For the rest, the null is true. In the long run, what proportion of significant results are false alarms? Give a fraction, or a decimal to 3 decimal places.
    answer: <<round(result, 3)>>
    tolerance: 0.001
    mistakes:
      - answer: <<round(0.05, 3)>>
        name: Reverses the condition
        feedback: Check which fact is already known. That fact sets the group that you divide by.
    hints:
      - Find the expected numbers of true and false significant results.
    solution: It expects <<r*w>> true results and <<0.05*(n-r)>> false alarms. $<<0.05*(n-r)>> \div <<0.05*(n-r)+r*w>>$ gives <<round(result, 3)>>.

  - slug: significant-but-small
    type: choice
    variables:
      n: { from: 40000, to: 90000, step: 10000 }
      dTenths: { from: 3, to: 6 }
      d: decimal(dTenths/10)
    stem: A randomised trial with <<n>> students finds that an app raises the mean mark by <<d>> out of 100, with a p-value below 0.01. Which conclusion is best?
    options:
      - There is strong evidence of an effect, but it is small.
      - The effect must be large, because the p-value is small.
      - There is less than a 1% chance that the null is true.
      - The effect is so small that it must be due to chance.
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses significance and importance
        feedback: Look at the size of the effect, as well as the p-value.
      - answer: 3
        name: Reads the p-value as the chance that the null is true
        feedback: What is assumed while a p-value is being calculated?
      - answer: 4
        name: Confuses significance and importance
        feedback: Look at the size of the effect, as well as the p-value.
    hints:
      - The strength of the evidence and the size of the effect are separate questions.
    solution: The small p-value is strong evidence of some effect. The estimate is under one mark, which may not matter in practice. Huge samples can detect tiny effects.
