type: task
title: 'Task: two white flowers'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: two-white-flowers
    type: written
    stem: A pathway runs colourless P → colourless Q → purple pigment. Gene A codes for the first enzyme, and gene B for the second. Two white plants are aaBB and AAbb. Discuss why both are white, how supplying Q could tell them apart, and what their offspring will look like.
    guide:
      - grade: Achieved
        criteria: Describes a pathway as steps controlled by enzymes that genes code for.
      - grade: Merit
        criteria: Explains where each plant is blocked, and why it has no pigment.
      - grade: Excellence
        criteria: Justifies both predictions by linking alleles, enzymes and substrates.
    hints:
      - List the working enzymes in each plant.
    solution: |-
      The aaBB plant has no working first enzyme, so its normal second enzyme has no substrate. The AAbb plant makes Q but cannot change it. Neither makes pigment.

      Supplying Q bypasses the block in aaBB, so it turns purple. AAbb stays white, because its block is after Q.

      The offspring are all AaBb. One working allele of each gene makes enough of each enzyme, so the pathway is complete and they are purple.
