type: task
title: 'Task: two red plants'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: two-red-plants
    type: written
    stem: In a plant, allele R codes for an enzyme that makes red pigment. Allele r codes for a faulty enzyme. A grower says that two red plants must have the same alleles. Discuss this, linking DNA, alleles and phenotype. Include how the grower could check.
    guide:
      - grade: Achieved
        criteria: Describes an allele as a version of a gene, and gives RR and Rr as red.
      - grade: Merit
        criteria: Explains how base order sets the enzyme, and so the colour.
      - grade: Excellence
        criteria: Rejects the claim because one R makes enough enzyme, and justifies a way to tell the genotypes apart.
    hints:
      - Work out the enzymes made by each genotype.
    solution: |-
      A gene is a section of DNA. Its alleles, R and r, have different base orders, so their enzymes have different shapes. Only the R enzyme makes pigment.

      One R makes enough enzyme, so RR and Rr are both red. The grower is wrong, because one plant could carry r. Sequencing the gene would show two base orders in an Rr plant, but only one in an RR plant.
