type: task
title: 'Task: two basic solutions'
minutes: 10
text: Write a full explanation, then mark it yourself against the guide.
questions:
  - slug: two-basic-solutions
    type: written
    stem: At 0.10 mol L⁻¹, ammonia (NH₃) has pH 11.1 and conducts poorly. Sodium ethanoate (CH₃COONa) has pH 8.9 and conducts well. Explain these results, with equations.
    guide:
      - grade: Achieved
        criteria: Gives one correct equation, or says that ions carry the current.
      - grade: Merit
        criteria: Links OH⁻ concentration to pH, or total ion concentration to conductivity, for both solutions.
      - grade: Excellence
        criteria: Explains both properties for both solutions, with equations, and separates dissolving from reacting with water.
    hints:
      - pH depends on OH⁻ here, but conductivity depends on every ion.
    solution: |-
      Ammonia reacts only partly with water: NH₃ + H₂O ⇌ NH₄⁺ + OH⁻. The OH⁻ makes it basic. Most stays as molecules, so there are few ions and it conducts poorly.

      The salt separates completely: CH₃COONa → CH₃COO⁻ + Na⁺. The high concentration of ions makes it conduct well.

      A tiny share of the ethanoate then reacts: CH₃COO⁻ + H₂O ⇌ CH₃COOH + OH⁻. It is a weaker base than ammonia, so [OH⁻] is lower and the pH is closer to 7.
