type: flashcards
title: 'Flashcards: key terms'
minutes: 5
cards:
  - front: Nucleotide
    back: A phosphate, a sugar and a base
  - front: Sugar in DNA
    back: Deoxyribose
  - front: Sugar in RNA
    back: Ribose
  - front: Uracil
    back: The base that RNA has in place of thymine
  - front: Triplet
    back: Three bases in DNA
  - front: Codon
    back: Three bases in mRNA
  - front: Anticodon
    back: Three bases in tRNA that pair with a codon
  - front: mRNA
    back: Carries a copy of a gene to a ribosome
  - front: tRNA
    back: Brings a specific amino acid to a ribosome
  - front: Polypeptide
    back: A chain of amino acids
  - front: Redundancy
    back: Several codons can code for one amino acid
  - front: Gene expression
    back: Using a gene to make its product
