type: task
title: 'Task: a fading vibration'
minutes: 12
text: Write out your reasoning in full, then mark it yourself against the guide.
questions:
  - slug: damped-vibration
    type: written
    stem: |
      A vibration is modelled by $y = e^{-x}\sin kx$, where $k$ is a constant. Prove that $y'' + 2y' + (1 + k^2)y = 0$ for all $x$.
    guide:
      - grade: Achieved
        criteria: "Finds $y'$ with the product and chain rules."
      - grade: Merit
        criteria: "Finds $y''$ correctly."
      - grade: Excellence
        criteria: Substitutes, and shows that the sine terms and the cosine terms each total zero.
    hints:
      - Take out $e^{-x}$ after each differentiation. Then collect sines and cosines separately.
    solution: |
      By the product rule, $y' = e^{-x}(k\cos kx - \sin kx)$.

      Using it again, $y'' = e^{-x}\big((1 - k^2)\sin kx - 2k\cos kx\big)$.

      In $y'' + 2y' + (1 + k^2)y$, the coefficient of $e^{-x}\cos kx$ is $-2k + 2k = 0$. The coefficient of $e^{-x}\sin kx$ is $(1 - k^2) - 2 + (1 + k^2) = 0$. So the expression is zero for all $x$.
