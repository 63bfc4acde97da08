type: task
title: 'Task: heat or catalyst'
minutes: 10
text: Write a full explanation, then mark it yourself against the guide.
questions:
  - slug: heat-or-catalyst
    type: written
    stem: Hydrogen peroxide breaks down slowly into water and oxygen. Warming it speeds this up. So does adding manganese dioxide, a catalyst. Compare how the two changes work, and their effect on the total amount of oxygen.
    guide:
      - grade: Achieved
        criteria: States that heating raises kinetic energy, or that a catalyst lowers the activation energy.
      - grade: Merit
        criteria: Links one change to more successful collisions per second.
      - grade: Excellence
        criteria: Explains both, contrasts particle energy with activation energy, and says why the total oxygen is unchanged.
    hints:
      - Which changes the particles, and which changes the pathway?
    solution: |-
      Warming gives the particles more kinetic energy. They collide more often, and a greater proportion of collisions reach the activation energy, which is unchanged.

      The catalyst leaves the energy of the particles unchanged. It provides a pathway with a lower activation energy, so again a greater proportion of collisions succeed.

      Both give more successful collisions per second. Neither changes the amount of hydrogen peroxide, so the same amount of oxygen forms, only sooner.
