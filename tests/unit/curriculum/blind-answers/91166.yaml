# Model-labelled: worked out from the prompts alone, and then settled against the keys.
91166/reaction-rates/achieved-practice/average-rate: '3.10'
91166/reaction-rates/achieved-practice/name-the-factor: B
91166/reaction-rates/achieved-practice/speed-it-up: A
91166/reaction-rates/achieved-practice/key-term: 'activation energy'
91166/reaction-rates/merit-practice/rate-in-an-interval: '0.1167'
91166/reaction-rates/merit-practice/catalysed-barrier: '125'
91166/reaction-rates/merit-practice/why-concentration: A
91166/reaction-rates/merit-practice/why-temperature: C
91166/reaction-rates/excellence-practice/final-volume: '120'
91166/reaction-rates/excellence-practice/predict-time: '50.0'
91166/reaction-rates/excellence-practice/speed-and-amount: A
91166/reaction-rates/excellence-task/heat-or-catalyst: 'Warming gives more frequent collisions and a greater share with the activation energy; the catalyst gives a path of lower activation energy and is not used up. Neither changes the total oxygen.'
91166/equilibrium-constants/achieved-practice/calculate-constant: '53.33'
91166/equilibrium-constants/achieved-practice/write-expression: A
91166/equilibrium-constants/achieved-practice/size-of-constant: B
91166/equilibrium-constants/achieved-practice/one-reactant: '0.2625'
91166/equilibrium-constants/merit-practice/find-ammonia: '0.2268'
91166/equilibrium-constants/merit-practice/find-oxygen: '0.128'
91166/equilibrium-constants/merit-practice/from-moles: '0.0625'
91166/equilibrium-constants/excellence-practice/compare-quotient: C
91166/equilibrium-constants/excellence-practice/from-the-start: '0.2632'
91166/equilibrium-constants/excellence-practice/reverse-constant: '1.667'
91166/shifting-equilibrium/achieved-practice/change-concentration: B
91166/shifting-equilibrium/achieved-practice/change-pressure: A
91166/shifting-equilibrium/achieved-practice/change-temperature: B
91166/shifting-equilibrium/merit-practice/colour-change: B
91166/shifting-equilibrium/merit-practice/constant-and-heat: B
91166/shifting-equilibrium/merit-practice/constant-and-volume: D
91166/shifting-equilibrium/excellence-practice/sign-from-data: B
91166/shifting-equilibrium/excellence-practice/best-conditions: D
91166/shifting-equilibrium/excellence-practice/quotient-after-squeeze: '0.750'
91166/shifting-equilibrium/excellence-task/making-methanol: 'High pressure favours the side with fewer gas moles and raises the rate. Cold would give a better yield but too slowly, so 250 °C is a compromise, and the catalyst raises the rate without changing the yield.'
91166/acids-and-bases/achieved-practice/conjugate-base: B
91166/acids-and-bases/achieved-practice/spot-the-base: B
91166/acids-and-bases/achieved-practice/meaning-of-strength: C
91166/acids-and-bases/merit-practice/salt-solution: D
91166/acids-and-bases/merit-practice/compare-acids: B
91166/acids-and-bases/merit-practice/total-ions: '0.0400'
91166/acids-and-bases/excellence-practice/identify: C
91166/acids-and-bases/excellence-practice/same-concentration: C
91166/acids-and-bases/excellence-practice/same-ph: C
91166/acids-and-bases/excellence-task/two-basic-solutions: 'NH3 + H2O ⇌ NH4+ + OH- goes only partly, giving few ions. Sodium ethanoate dissociates fully, so conducts well, and CH3COO- + H2O ⇌ CH3COOH + OH- gives less hydroxide, as ethanoate is the weaker base.'
91166/ph-calculations/achieved-practice/strong-acid: '1.08'
91166/ph-calculations/achieved-practice/hydronium-from-ph: '2.82e-03'
91166/ph-calculations/achieved-practice/hydroxide-from-hydronium: '1.67e-10'
91166/ph-calculations/merit-practice/strong-base: '13.16'
91166/ph-calculations/merit-practice/hydroxide-from-ph: '8.91e-03'
91166/ph-calculations/merit-practice/ph-from-amount: '1.80'
91166/ph-calculations/excellence-practice/share-reacted: '2.108'
91166/ph-calculations/excellence-practice/dilute-a-base: '11.70'
91166/ph-calculations/excellence-practice/mix-acid-and-base: '0.89'
91166/ph-calculations/practice-paper/crushed-shell: B
91166/ph-calculations/practice-paper/dynamic: A
91166/ph-calculations/practice-paper/phosphorus-chlorides: '0.1071'
91166/ph-calculations/practice-paper/proton-donor: B
91166/ph-calculations/practice-paper/rain: '5.22'
91166/ph-calculations/practice-paper/find-iodide: '0.5138'
91166/ph-calculations/practice-paper/cooled-tube: A
91166/ph-calculations/practice-paper/base-from-amount: '12.75'
91166/ph-calculations/practice-paper/salt-conducts: C
91166/ph-calculations/practice-paper/water-to-add: '148.5'
91166/ph-calculations/practice-paper/yield-evidence: 'The forward reaction is endothermic and makes more moles of gas. Heating raises Kc; compression leaves it unchanged.'
91166/ph-calculations/practice-paper/two-unknown-acids: 'HX is strong, as its hydronium concentration equals its own; HY is weak, about 4% reacted. HX starts faster, through more frequent collisions, but both make the same total gas.'
