type: paper
title: Practice paper
minutes: 50
text: You need a calculator. Keep full values until the last line of your working.
questions:
  - slug: crushed-shell
    grade: achieved
    schedule: Links a larger surface area to more frequent collisions.
    type: choice
    variables:
      what: { oneOf: [pipi, mussel, tuatua] }
    stem: Crushed <<what>> shell reacts with acid faster than the same mass of whole shell. Why?
    options:
      - More particles are exposed to collisions
      - The particles have more kinetic energy
      - The activation energy has been lowered
      - The acid has become more concentrated
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks every rate factor gives particles more energy
        feedback: Only one factor changes how fast particles move. Has it changed here?
      - answer: 3
        name: Thinks only of lowering the activation energy
        feedback: Activation energy belongs to the pathway. Has the pathway changed?
    hints:
      - What does crushing change?
    solution: Crushing increases the surface area, so there are more collisions per second.
  - slug: dynamic
    grade: achieved
    schedule: States that the forward and reverse rates are equal at equilibrium.
    type: choice
    stem: Which is true of every system at dynamic equilibrium?
    options:
      - The forward and reverse rates are equal
      - Reactant and product amounts are equal
      - The forward and reverse reactions stop
      - The equilibrium constant is equal to one
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks concentrations are equal at equilibrium
        feedback: Constant is not the same as equal.
      - answer: 3
        name: Thinks reactions stop at equilibrium
        feedback: Particles keep colliding. What does dynamic mean?
    hints:
      - Why do the concentrations stay constant?
    solution: Both reactions continue at equal rates, so the concentrations do not change.
  - slug: phosphorus-chlorides
    grade: achieved
    schedule: Substitutes into an equilibrium expression.
    type: number
    variables:
      a: { from: 0.2, to: 0.5, step: 0.05 }
      b: { from: 0.1, to: 0.3, step: 0.05 }
      c: { from: 0.2, to: 0.4, step: 0.05 }
      result: b c / a
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((a / (b c)) / result - 1) > 0.06
    stem: |
      For PCl₅(g) ⇌ PCl₃(g) + Cl₂(g), an equilibrium mixture has [PCl₅] = <<a>>, [PCl₃] = <<b>> and [Cl₂] = <<c>> mol L⁻¹. Find $K_c$.

      Give your answer to at least three significant figures.
    answer: <<round(result, 6)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(a / (b c), 6)>>
        name: Turns the equilibrium expression upside down
        feedback: Check which side of the equation goes on top.
    hints:
      - Products go on top.
    solution: $<<b>> \times <<c>> \div <<a>>$ gives **<<shown>>**.
  - slug: proton-donor
    grade: achieved
    schedule: Identifies the proton donor in a reaction.
    type: choice
    variables:
      record:
        oneOf:
          - { acid: CH₃COOH, ion: CH₃COO⁻ }
          - { acid: HCOOH, ion: HCOO⁻ }
          - { acid: HF, ion: F⁻ }
          - { acid: HOCl, ion: OCl⁻ }
          - { acid: HCN, ion: CN⁻ }
          - { acid: HNO₂, ion: NO₂⁻ }
    stem: In <<ion>> + H₂O ⇌ <<acid>> + OH⁻, which species is the acid in the forward reaction?
    options:
      - H₂O
      - <<ion>>
      - <<acid>>
      - OH⁻
    answer: 1
    mistakes:
      - answer: 2
        name: Moves the proton the wrong way
        feedback: Decide which species gives H⁺ and which takes it.
    hints:
      - Which reactant loses a proton?
    solution: Water gives a proton to <<ion>> and becomes OH⁻, so it is the acid.
  - slug: rain
    grade: achieved
    schedule: Calculates a pH from a hydronium concentration.
    type: number
    variables:
      a: { from: 1.2, to: 8.4, step: 0.4 }
      result: 6 - log(a)
      shown: round(result, 2)
    stem: |
      A sample of rain has [H₃O⁺] = $<<a>> \times 10^{-6}$ mol L⁻¹. Find its pH.

      Give your answer to two decimal places.
    answer: <<round(result, 6)>>
    tolerance: 0.02
    hints:
      - Take the negative logarithm.
    solution: $-\log(<<a>> \times 10^{-6})$ gives **<<shown>>**.
  - slug: find-iodide
    grade: merit
    schedule: Rearranges an equilibrium expression to find a concentration.
    type: number
    variables:
      K: { from: 40, to: 60, step: 2 }
      a: { from: 0.02, to: 0.09, step: 0.01 }
      b: { from: 0.05, to: 0.2, step: 0.05 }
      result: sqrt(K a b)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
      - abs((K a b) / result - 1) > 0.06
    stem: |
      For H₂(g) + I₂(g) ⇌ 2HI(g), $K_c = <<K>>$ at one temperature. At equilibrium, [H₂] = <<a>> and [I₂] = <<b>> mol L⁻¹. Find [HI].

      Give your answer to at least three significant figures.
    unit: mol L⁻¹
    answer: <<round(result, 6)>>
    tolerance: 2%
    mistakes:
      - answer: <<round(K a b, 6)>>
        name: Forgets the square root
        feedback: You have found the square of the quantity. One step is left.
    hints:
      - Make [HI]² the subject.
    solution: '[HI]² is $<<K>> \times <<a>> \times <<b>>$. The square root gives **<<shown>> mol L⁻¹**.'
  - slug: cooled-tube
    grade: merit
    schedule: Links cooling to the exothermic direction and to a colour change.
    type: choice
    stem: N₂O₄(g) ⇌ 2NO₂(g) has ΔH = +57 kJ mol⁻¹. N₂O₄ is colourless and NO₂ is brown. What happens when a sealed tube of the mixture is cooled?
    options:
      - It fades, as the exothermic reaction is favoured
      - It darkens, as the exothermic reaction is favoured
      - It fades, as the endothermic reaction is favoured
      - It darkens, as the endothermic reaction is favoured
    answer: 1
    mistakes:
      - answer: 3
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
      - answer: 4
        name: Shifts the equilibrium the wrong way
        feedback: Which direction would partly undo the change?
    hints:
      - Which direction releases heat?
    solution: Cooling favours the exothermic reaction, which is the reverse. Brown NO₂ is used up, so the colour fades.
  - slug: base-from-amount
    grade: merit
    schedule: Finds a concentration and uses the ionic product of water to reach the pH of a base.
    type: number
    variables:
      n: { from: 0.004, to: 0.03, step: 0.002 }
      v: { oneOf: [200, 250, 500] }
      result: 14 + log(1000 n / v)
      shown: round(result, 2)
    constraints:
      - abs((-log(1000 n / v)) - result) > 0.1
      - abs((14 + log(n)) - result) > 0.1
    stem: |
      <<n>> mol of KOH, a strong base, is dissolved to make <<v>> mL of solution. Find the pH. At 25 °C, $K_w = 1.00 \times 10^{-14}$.

      Give your answer to two decimal places.
    answer: <<round(result, 6)>>
    tolerance: 0.02
    mistakes:
      - answer: <<round(-log(1000 n / v), 6)>>
        name: Confuses hydroxide with hydronium
        feedback: pH describes H₃O⁺, not OH⁻. Check which ion each of your numbers belongs to.
      - answer: <<round(14 + log(n), 6)>>
        name: Uses moles as a concentration
        feedback: Allow for the volume, in litres.
    hints:
      - Find [OH⁻], and then [H₃O⁺].
    solution: '[OH⁻] is <<decimal(1000 n / v)>> mol L⁻¹. Then $-\log(10^{-14} \div <<decimal(1000 n / v)>>)$ gives **<<shown>>**.'
  - slug: salt-conducts
    grade: merit
    schedule: Links good conductivity to a high concentration of ions.
    type: choice
    variables:
      c: { from: 0.1, to: 0.5, step: 0.1 }
    stem: At <<c>> mol L⁻¹, NH₄NO₃ solution conducts far better than CH₃COOH, although its pH is closer to 7. Why does the salt conduct better?
    options:
      - It separates completely into ions
      - It makes more hydronium ions
      - It is a much stronger acid
      - It releases free electrons
    answer: 1
    hints:
      - Which particles carry charge in a solution?
    solution: The salt separates completely into NH₄⁺ and NO₃⁻. The weak acid stays mostly as molecules, so it has far fewer ions.
  - slug: water-to-add
    grade: excellence
    schedule: Reasons from a change in pH to a dilution factor and a volume of water.
    type: number
    variables:
      v: { from: 10, to: 50, step: 5 }
      p: { from: 1.2, to: 2, step: 0.1 }
      d: { from: 0.5, to: 1.2, step: 0.1 }
      result: v (10^d - 1)
      shown: if(result < 0.09995, round(result, 4), if(result < 0.9995, round(result, 3), if(result < 9.995, round(result, 2), if(result < 99.95, round(result, 1), round(result, 0)))))
    constraints:
      - result >= 0.01
    stem: |
      How much water must be added to <<v>> mL of HCl, a strong acid, to raise its pH from <<p>> to <<p + d>>? Assume that the volumes add.

      Give your answer to at least three significant figures.
    unit: mL
    answer: <<round(result, 6)>>
    tolerance: 2%
    hints:
      - By what factor must [H₃O⁺] fall?
    solution: '[H₃O⁺] must be divided by $10^{<<d>>}$, so the final volume is <<round(v * 10^d, 1)>> mL. Subtracting the first <<v>> mL gives **<<shown>> mL**.'
  - slug: yield-evidence
    grade: excellence
    schedule: Justifies the sign of the enthalpy change and the moles of gas from yield data.
    type: written
    stem: In a reaction between gases, the equilibrium yield is 20% at 300 °C and 55% at 500 °C, at the same pressure. Compressing the mixture at 500 °C lowers the yield. Justify what this shows about the reaction, and how each change affects $K_c$.
    guide:
      - grade: Achieved
        criteria: States that the forward reaction is endothermic, or makes more moles of gas.
      - grade: Merit
        criteria: Explains one of these using equilibrium principles.
      - grade: Excellence
        criteria: Justifies both, and explains that heating raises the constant while compressing leaves it unchanged.
    hints:
      - Work out which reaction each change favoured.
    solution: |-
      Heating favours the endothermic reaction, which absorbs some of the added heat. The yield rose, so the forward reaction is endothermic. The ratio of products to reactants rose, so $K_c$ is larger at 500 °C.

      Compressing favours the side with fewer moles of gas. The yield fell, so the reactant side has fewer. The temperature did not change, so neither did $K_c$.
  - slug: two-unknown-acids
    grade: excellence
    schedule: Uses pH to compare acid strength, and links it to rate and to total product.
    type: written
    stem: Acids HX and HY are both at 0.010 mol L⁻¹. HX has pH 2.0 and HY has pH 3.4. Equal volumes react with excess magnesium. Compare the strengths of the acids, the starting rates and the total gas made. Justify each answer.
    guide:
      - grade: Achieved
        criteria: Identifies HX as the stronger or faster acid.
      - grade: Merit
        criteria: Links [H₃O⁺] to strength and to the frequency of collisions.
      - grade: Excellence
        criteria: Also uses an equilibrium shift to explain why the total gas is the same.
    hints:
      - Find [H₃O⁺] for each acid first.
    solution: |-
      For HX, [H₃O⁺] is 0.010 mol L⁻¹. It has reacted completely with water, so it is strong. For HY, it is $4.0 \times 10^{-4}$ mol L⁻¹. Only 4% has reacted, so it is weak.

      HX has more H₃O⁺ per unit volume. There are more successful collisions per second, so it starts faster.

      As H₃O⁺ is used up, HY + H₂O ⇌ H₃O⁺ + Y⁻ shifts to the right until all the HY has reacted. The amounts of acid are equal, so both make the same total gas.
