type: task
title: 'Task: island frogs'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: island-frogs
    type: written
    stem: A frog population of 3000 descends from 12 founders. DNA markers show very few alleles. A deadly fungus may arrive. A manager says that 3000 frogs is enough to be safe. Evaluate this, and recommend an action.
    guide:
      - grade: Achieved
        criteria: States that low variation makes it less likely that some frogs resist the fungus.
      - grade: Merit
        criteria: Explains how the founder effect left few alleles.
      - grade: Excellence
        criteria: Links the marker evidence to the risk, and justifies an action with a limit.
    hints:
      - Separate the number of frogs from the number of alleles.
    solution: |-
      Twelve founders carried only a sample of the species’ alleles. Breeding has copied these, and mutation adds new ones very slowly. The markers confirm this.

      The frogs are alike, so there may be no resistance allele for selection to favour. The manager is not justified. Adding frogs from a genetically different population would bring new alleles. They must be checked for the fungus first, and markers in the tadpoles would show whether they bred.
