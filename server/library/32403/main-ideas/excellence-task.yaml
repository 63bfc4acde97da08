type: task
title: 'Task: find the message'
minutes: 8
text: Write your answer. Then use the guide to mark it yourself.
questions:
  - slug: more-than-food
    type: written
    stem: |
      Read the text.

      > A year ago, the land behind our school was full of weeds. Nobody went there. Then some students asked to start a garden.
      >
      > It was not easy. Snails ate the first lettuces. In summer, the beans dried out. So the students put up nets and took turns watering.
      >
      > Now the garden feeds ten families each week. Neighbours who had never met stop to chat at the gate. "We set out to grow food," says Hana, 15. "We grew a lot more than that."

      Hana says, "We grew a lot more than that." What does she mean? Use one detail from the text in your answer.
    guide:
      - grade: Meets the standard
        criteria: Says that the garden also grew something like friendship, community or skill, and gives a detail that fits.
    hints:
      - What changed for people, apart from getting food?
    solution: She means the garden brought people together. Neighbours who had never met now stop to chat at the gate.
