type: task
title: 'Task: seeds or cuttings'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: seeds-or-cuttings
    type: written
    stem: A group is replanting a hillside with pōhutukawa. They can use cuttings from one healthy tree, or seeds from many trees. A new fungal disease may arrive. Discuss which they should choose.
    guide:
      - grade: Achieved
        criteria: States that seeds vary and cuttings are genetic copies.
      - grade: Merit
        criteria: Explains how meiosis and fertilisation make new allele combinations.
      - grade: Excellence
        criteria: Justifies a choice by linking both methods to survival of the disease, and gives a limit or a cost.
    hints:
      - Compare how the cells of each new plant were made.
    solution: |-
      Cuttings grow by mitosis, so they share one genotype. If the parent is open to the disease, they all are.

      Seeds come from sexual reproduction. Crossing over and independent assortment make varied gametes, and random fertilisation joins alleles from different trees. Some seedlings may resist the fungus, survive and breed.

      They should use seeds. This is no guarantee, since shuffling cannot supply a resistance allele that none of the parents has.
