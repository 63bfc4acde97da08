type: flashcards
title: 'Flashcards: key terms'
minutes: 5
cards:
  - front: DNA
    back: The molecule whose base order carries genetic instructions
  - front: Chromosome
    back: One long, coiled DNA molecule
  - front: Gene
    back: A section of DNA that codes for a protein
  - front: Allele
    back: One version of a gene
  - front: Genotype
    back: The alleles that an organism carries
  - front: Phenotype
    back: A characteristic that can be seen or measured
  - front: Homozygous
    back: Having two identical alleles of a gene
  - front: Heterozygous
    back: Having two different alleles of a gene
  - front: Dominant allele
    back: One that shows with a single copy
  - front: Recessive allele
    back: One that shows only with two copies
  - front: Carrier
    back: A heterozygote with a hidden recessive allele
  - front: DNA base pairs
    back: A with T, and C with G
