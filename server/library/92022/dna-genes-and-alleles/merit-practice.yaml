title: 'Practice: from bases to characteristics'
minutes: 8
ask: 5
questions:
  - slug: chain
    type: ordering
    stem: Order these from cause to final effect.
    order:
      - An allele has a different base order
      - The amino acid order is different
      - The enzyme has a different shape
      - No pigment is made
      - The petals are white
    hints:
      - Start in the DNA.
    solution: Bases set amino acids, which set shape. The misshapen enzyme makes no pigment, so the petals are white.
  - slug: base-share
    type: number
    variables:
      a: { from: 16, to: 34 }
    constraints:
      - a != 25
    stem: In double-stranded DNA, <<a>>% of the bases are A. What percentage are G?
    answer: <<50-a>>
    mistakes:
      - answer: <<100-2a>>
        name: Forgets that bases come in pairs
        feedback: Every base has a partner, and the partners count too.
    unit: '%'
    hints:
      - Find the percentage of T first.
    solution: A and T make up <<2a>>%. C and G share the other <<100-2a>>%, so G is **<<50-a>>%**.
  - slug: one-enough
    type: choice
    stem: Allele R codes for a pigment-making enzyme, and r for a faulty one. Why are Rr flowers red?
    options:
      - The R allele destroys the r allele
      - The r allele changes into an R allele
      - R is the more common allele in the garden
      - One R allele makes enough working enzyme
    answer: 4
    mistakes:
      - answer: 3
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - Which proteins does the plant make?
    solution: R supplies enough working enzyme to make pigment. The r allele is unchanged.
  - slug: alleles-differ
    type: choice
    stem: Why can two alleles of one gene give different phenotypes?
    options:
      - They are at different places on a chromosome
      - One is made of DNA and one of protein
      - They are built from different kinds of sugar
      - Their base orders code for different proteins
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses genes and alleles
        feedback: Separate the section of DNA from the versions that it comes in.
    hints:
      - What carries the instructions in DNA?
    solution: Alleles are at the same place but differ in base order, so their proteins can differ.
  - slug: two-copies
    type: choice
    stem: Why can a calf have two different alleles of a coat colour gene?
    options:
      - It got one chromosome of the pair from each parent
      - It got one strand of each helix from each parent
      - It gains a second allele as its coat grows
      - It has a separate gene for each possible colour
    answer: 1
    mistakes:
      - answer: 3
        name: Thinks individuals adapt their genes
        feedback: An individual keeps the alleles that it was born with.
      - answer: 4
        name: Confuses genes and alleles
        feedback: Separate the section of DNA from the versions that it comes in.
    hints:
      - Chromosomes come in pairs.
    solution: The egg and the sperm each supplied one chromosome of the pair, with one allele on it.
  - slug: count-alleles
    type: number
    variables:
      a: { from: 20, to: 60 }
      b: { from: 11, to: 30 }
      c: { from: 2, to: 9 }
    stem: White wool (W) is dominant to black (w). A flock has <<a>> WW sheep, <<b>> Ww sheep and <<c>> black sheep. How many w alleles is that, counting two alleles for each sheep?
    answer: <<b+2c>>
    mistakes:
      - answer: <<2c>>
        name: Overlooks carriers
        feedback: A heterozygote has a recessive allele without showing it.
      - answer: <<b+c>>
        name: Counts one allele for each individual
        feedback: How many copies of the gene does each individual carry?
    hints:
      - Write the genotype of a black sheep.
    solution: Black sheep are ww, giving <<2c>>. Each Ww sheep adds one, for a total of **<<b+2c>>**.
