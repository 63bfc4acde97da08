type: task
title: 'Task: two nucleic acids'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: two-nucleic-acids
    type: written
    stem: Compare DNA and mRNA. Discuss how the structure of each suits its role, and why a cell needs both.
    guide:
      - grade: Achieved
        criteria: Describes two differences in structure.
      - grade: Merit
        criteria: Explains how a feature of each suits its job.
      - grade: Excellence
        criteria: Links stable storage and temporary copies to accurate, controlled protein production.
    hints:
      - Think of a master copy and a working copy.
    solution: |-
      Both are nucleotide chains that carry a code in their base order. DNA is a long double helix with deoxyribose and thymine. Its bases are protected, so it can store the code for the life of the cell.

      mRNA is a short single strand with ribose and uracil. It can leave the nucleus, and its codons are exposed for reading. Base pairing makes it an accurate copy. Many copies can be made and then broken down, so the cell controls how much protein it makes while its DNA stays safe.
