type: task
title: 'Task: a rule for surveyors'
minutes: 10
text: Write out your reasoning, then mark it yourself against the guide.
questions:
  - slug: a-rule-for-surveyors
    type: written
    stem: |
      Points $A$ and $B$ are $d$ metres apart on level ground, in line with a tower and on the same side of it. The top $T$ has angle of elevation $\alpha$ from $A$, and a larger angle $\beta$ from $B$. Find a formula for the height, using the sine rule. Explain why it is unreliable when the two angles are nearly equal.
    guide:
      - grade: Achieved
        criteria: Finds that angle $ATB$ is $\beta - \alpha$, and writes the sine rule in triangle $ABT$.
      - grade: Merit
        criteria: Finds $BT$ and links it to the height.
      - grade: Excellence
        criteria: Gives a correct general formula, and explains the effect of dividing by a very small sine.
    hints:
      - Find the angle at $T$ in triangle $ABT$, and then the side $BT$.
    solution: |
      Angle $ABT$ is $180^\circ - \beta$, so angle $ATB$ is $\beta - \alpha$. The sine rule gives $BT = \dfrac{d \sin\alpha}{\sin(\beta - \alpha)}$.

      The height is $BT \sin\beta = \dfrac{d \sin\alpha \sin\beta}{\sin(\beta - \alpha)}$.

      If the angles are close, the denominator is tiny, so a small error changes it greatly. Measuring a difference of 1° as 2° roughly halves the height.
