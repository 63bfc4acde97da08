type: task
title: 'Task: dark ears'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: dark-ears
    type: written
    stem: A rabbit has an allele for a pigment enzyme that works only in cool skin. It has dark ears and a white body. An albino rabbit in the same hutch is white all over. Discuss how genotype and environment produce each phenotype, and predict the effect of colder conditions.
    guide:
      - grade: Achieved
        criteria: States that phenotype depends on genotype and environment.
      - grade: Merit
        criteria: Explains how temperature affects the enzyme, and so the pigment.
      - grade: Excellence
        criteria: Contrasts the rabbits, justifies both predictions, and notes that the base sequence does not change.
    hints:
      - Ask whether each rabbit can make a working enzyme at all.
    solution: |-
      The first rabbit’s allele codes for an enzyme that loses its shape when warm. It makes pigment in the cool ears but not on the body, although the cells have the same genotype.

      The albino’s alleles give no working enzyme at any temperature, so its pathway is always blocked.

      In the cold, more of the first rabbit’s skin is cool, so more of its new fur is dark. The albino stays white. The environment acts only within the limits of the genotype. Neither rabbit’s base sequence changes, so the darker coat is not itself inherited.
