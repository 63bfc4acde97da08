type: task
title: 'Task: three alleles'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: three-alleles
    type: written
    stem: An enzyme of 200 amino acids makes a dark pigment in a moth. Allele 1 changes codon 30 from GGU to GGC (both glycine). Allele 2 has one base deleted in codon 30. Allele 3 has all of codon 30 deleted. Compare their likely effects on homozygous moths.
    guide:
      - grade: Achieved
        criteria: Identifies a silent mutation and a frameshift.
      - grade: Merit
        criteria: Explains the effect of two alleles on the amino acids and the enzyme.
      - grade: Excellence
        criteria: Compares all three through to colour, using redundancy and the reading frame, and says why allele 3 is uncertain.
    hints:
      - Take each from codon to shape to colour.
    solution: |-
      Allele 1 is silent, because the code is redundant. The enzyme is normal and the moth is dark.

      Allele 2 shifts the frame early. Most later amino acids change and a stop may appear, so no active site forms. The moth is pale.

      Allele 3 loses more bases but keeps the frame, so only one amino acid is missing. The moth may be dark, unless that amino acid is needed for the active site or the fold. Allele 2 is the most likely to remove the pigment.
