type: task
title: 'Task: two balls'
minutes: 10
text: Write a full explanation, then mark it yourself against the guide.
questions:
  - slug: two-balls
    type: written
    stem: One ball is dropped from a table. At the same instant, a heavier ball rolls off the same level table. Ignoring air resistance, compare when they reach the floor and their speeds as they land. Explain using forces.
    guide:
      - grade: Achieved
        criteria: States that they land together, or that only weight acts.
      - grade: Merit
        criteria: Links the same initial vertical velocity and the same acceleration to the same time.
      - grade: Excellence
        criteria: Also explains why mass does not matter, and combines components to show that the rolling ball lands faster.
    hints:
      - Treat the two directions separately.
    solution: |-
      The only force on each ball is its weight, so $a = mg/m = g$, whatever its mass. Both start with no vertical velocity and fall the same height. So they land together, with the same vertical velocity.

      No horizontal force acts, so the rolling ball keeps its horizontal velocity. Its speed is $\sqrt{v_x^2 + v_y^2}$, which is greater than the $v_y$ of the dropped ball.
