type: task
title: 'Task: two mutations'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: two-mutations
    type: written
    stem: A ewe has a mutation in a skin cell that makes a dark patch. She also has a dominant mutation in an egg that gives resistance to a gut worm. Compare what the two could mean for the flock.
    guide:
      - grade: Achieved
        criteria: Describes a mutation as a change in base sequence.
      - grade: Merit
        criteria: Explains why only the mutation in the egg can be inherited.
      - grade: Excellence
        criteria: Links fertilisation, dominance and the presence of worms to the spread of the allele, in contrast to the patch.
    hints:
      - Follow each mutated cell into the next generation.
    solution: |-
      Both are changes in base order that can alter a protein. The skin mutation is somatic, so it ends with the ewe.

      If the egg is fertilised, the lamb has the resistance allele throughout its body. It is dominant, so it shows at once, and about half of that lamb’s offspring inherit it. Where worms are common, resistant sheep raise more lambs and the allele spreads. Without worms it gives no advantage, and may be lost by chance.
