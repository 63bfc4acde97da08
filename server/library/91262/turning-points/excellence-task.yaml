type: task
title: 'Task: a rectangle under an arch'
minutes: 12
text: Write out your reasoning in full, then mark it yourself against the guide.
questions:
  - slug: rectangle-under-arch
    type: written
    stem: |
      A rectangle has its base on the $x$-axis and its two upper corners on $y = k - x^2$, where $k > 0$. Prove that the rectangle with the greatest area is two-thirds as tall as the highest point of the parabola.
    guide:
      - grade: Achieved
        criteria: Writes the area as $2kx - 2x^3$ and differentiates it.
      - grade: Merit
        criteria: Sets the derivative to zero and finds $x^2 = \frac{k}{3}$.
      - grade: Excellence
        criteria: 'Justifies the maximum, and shows that the height is $\frac{2k}{3}$ while the parabola''s is $k$.'
    hints:
      - Put the upper right corner at $(x, k - x^2)$. How wide is the rectangle?
    solution: |
      By symmetry the width is $2x$, with $x > 0$, and the height is $k - x^2$. So $A = 2kx - 2x^3$.

      $A' = 2k - 6x^2$ is zero when $x^2 = \frac{k}{3}$. As $A'' = -12x$ is negative, this is a maximum.

      The height is then $k - \frac{k}{3} = \frac{2k}{3}$. The parabola's highest point is $(0, k)$, so the rectangle is two-thirds as tall.
