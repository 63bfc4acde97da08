type: task
title: 'Task: the best shape for a can'
minutes: 12
text: Write out your reasoning in full, then mark it yourself against the guide.
questions:
  - slug: best-can
    type: written
    stem: |
      A closed cylindrical can has a fixed volume $V$. The metal for its two ends costs $k$ times as much per square centimetre as the metal for its curved side. Prove that the cheapest can has a height that is $k$ times its diameter.
    guide:
      - grade: Achieved
        criteria: Writes the cost in terms of one variable, and differentiates it.
      - grade: Merit
        criteria: Sets the derivative to zero, and finds $r^3 = \frac{V}{2\pi k}$.
      - grade: Excellence
        criteria: Shows that $h = 2kr$, and justifies that the cost is a minimum.
    hints:
      - Let the side cost $1$ per square centimetre. At the end, put $V = \pi r^2 h$ back in.
    solution: |
      Take the cost of the side as $1$ per square centimetre. Then $C = 2k\pi r^2 + 2\pi rh$. As $h = \frac{V}{\pi r^2}$, this is $C = 2k\pi r^2 + \frac{2V}{r}$.

      $C' = 4k\pi r - \frac{2V}{r^2}$ is zero when $V = 2k\pi r^3$. As $C'' = 4k\pi + \frac{4V}{r^3}$ is always positive, this is the minimum.

      But $V = \pi r^2 h$, so $h = 2kr$. That is $k$ times the diameter.
