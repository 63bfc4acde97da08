title: 'Practice: the language of genes'
minutes: 8
ask: 5
questions:
  - slug: terms
    type: matching
    stem: Match each term to its meaning.
    pairs:
      - - Gene
        - A section of DNA that codes for a protein
      - - Allele
        - One version of a gene
      - - Chromosome
        - A long, coiled DNA molecule
      - - Base
        - A, T, C or G
    hints:
      - Think about the size of each one.
    solution: A chromosome is a DNA molecule. A gene is a section of it, spelt in bases, and an allele is a version of a gene.
  - slug: other-strand
    type: text
    variables:
      row:
        oneOf:
          - { seq: ATGCCA, ans: TACGGT }
          - { seq: GGATCA, ans: CCTAGT }
          - { seq: TTACGC, ans: AATGCG }
          - { seq: CAGTTG, ans: GTCAAC }
          - { seq: ACCGTA, ans: TGGCAT }
          - { seq: GTCAAT, ans: CAGTTA }
    stem: One DNA strand reads <<seq>>. Type the bases that pair with it, from left to right, with no spaces.
    answer: <<ans>>
    mistakes:
      - answer: <<seq>>
        name: Pairs the wrong bases
        feedback: Check which base is the partner of each one.
    hints:
      - A pairs with T. What does that leave?
    solution: A pairs with T, and C with G, so <<seq>> pairs with **<<ans>>**.
  - slug: heterozygous
    type: choice
    stem: In peas, purple flowers (P) are dominant to white (p). Which describes a Pp plant?
    options:
      - Heterozygous and purple
      - Homozygous and purple
      - Heterozygous and white
      - Homozygous and white
    answer: 1
    hints:
      - Are the two alleles the same?
    solution: The alleles differ, so it is heterozygous. One dominant allele is enough to make it purple.
  - slug: phenotype
    type: choice
    stem: Which of these is a phenotype of a sheep?
    options:
      - Having black wool
      - Being heterozygous
      - Having two w alleles
      - Carrying a W allele
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses genotype and phenotype
        feedback: One word is for the alleles carried, and the other for the characteristic that results.
      - answer: 3
        name: Confuses genotype and phenotype
        feedback: One word is for the alleles carried, and the other for the characteristic that results.
    hints:
      - A phenotype is a characteristic.
    solution: Black wool is a characteristic. The others describe alleles.
  - slug: dominant
    type: choice
    stem: What is true of every dominant allele?
    options:
      - It is the most common in the population
      - It helps the organism to survive
      - It is passed on to all the offspring
      - It shows when only one copy is present
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
      - answer: 2
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - Think about a heterozygote.
    solution: A dominant allele shows with one copy. It may be rare or harmful.
  - slug: versions
    type: choice
    stem: Some cattle have horns and others have none, because of differences in one gene. What are the horned and hornless versions called?
    options:
      - Bases
      - Chromosomes
      - Alleles
      - Genes
    answer: 3
    mistakes:
      - answer: 4
        name: Confuses genes and alleles
        feedback: Separate the section of DNA from the versions that it comes in.
    hints:
      - Both are versions of the same section of DNA.
    solution: Different versions of one gene are alleles.
