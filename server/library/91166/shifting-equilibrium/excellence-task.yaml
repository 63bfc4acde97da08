type: task
title: 'Task: making methanol'
minutes: 10
text: Write a full explanation, then mark it yourself against the guide.
questions:
  - slug: making-methanol
    type: written
    stem: Methanol is made by CO(g) + 2H₂(g) ⇌ CH₃OH(g), ΔH = −91 kJ mol⁻¹. Justify why a factory uses high pressure, a catalyst, and about 250 °C rather than room temperature.
    guide:
      - grade: Achieved
        criteria: States the effect of one condition on yield or rate.
      - grade: Merit
        criteria: Explains the effects of pressure and temperature on yield, using moles of gas and the sign of ΔH.
      - grade: Excellence
        criteria: Also justifies the temperature as a compromise between rate and yield, and explains that the catalyst changes only the rate.
    hints:
      - Deal with yield and rate separately for each condition.
    solution: |-
      There are three moles of gas on the left and one on the right. High pressure favours the side with fewer, which raises the yield.

      The forward reaction is exothermic, so a low temperature would give the best yield. But at room temperature very few collisions reach the activation energy, and the rate is too low. So 250 °C is a compromise.

      The catalyst provides a pathway with a lower activation energy for both reactions. It does not change the yield, but it gives a useful rate without more heating.
