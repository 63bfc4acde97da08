title: 'Practice: three ways to shuffle alleles'
minutes: 8
ask: 5
questions:
  - slug: processes
    type: matching
    stem: Match each process to what happens.
    pairs:
      - - Crossing over
        - Paired chromosomes swap sections
      - - Independent assortment
        - Pairs line up either way round
      - - Random fertilisation
        - Any sperm may join the egg
      - - Mutation
        - A new base order arises
    hints:
      - Three of these only shuffle alleles.
    solution: Crossing over swaps sections, assortment mixes whole chromosomes, and fertilisation mixes gametes. Mutation changes bases.
  - slug: kinds
    type: number
    variables:
      n: { from: 3, to: 10 }
    stem: An animal has <<2n>> chromosomes in a body cell. Ignoring crossing over, how many different chromosome combinations can its gametes have?
    answer: <<2^n>>
    mistakes:
      - answer: <<2n>>
        name: Adds where choices multiply
        feedback: Each choice can go with every one of the other choices.
    hints:
      - Find the number of pairs. Each pair gives two choices.
    solution: There are <<n>> pairs, so there are $2^{<<n>>} = <<2^n>>$ combinations.
  - slug: zygotes
    type: number
    variables:
      a:
        oneOf:
          - 4
          - 8
          - 16
          - 32
      b:
        oneOf:
          - 2
          - 4
          - 8
          - 16
    stem: For the genes being studied, a hen makes <<a>> kinds of egg and a rooster makes <<b>> kinds of sperm. How many different pairings of egg and sperm are possible?
    answer: <<a b>>
    mistakes:
      - answer: <<a+b>>
        name: Adds where choices multiply
        feedback: Each choice can go with every one of the other choices.
    hints:
      - Any sperm can meet any egg.
    solution: <<a>> × <<b>> = **<<a b>>** pairings.
  - slug: crossing
    type: choice
    stem: How does crossing over increase variation?
    options:
      - It makes new combinations of alleles
      - It makes new alleles of each gene
      - It swaps DNA between egg and sperm
      - It adds chromosomes to each gamete
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks shuffling makes new alleles
        feedback: Does this process make a new version of a gene, or only move existing ones?
    hints:
      - What is on the swapped sections?
    solution: Homologous chromosomes swap existing alleles, giving new combinations.
  - slug: why-half
    type: choice
    stem: Why must gametes be haploid?
    options:
      - So each gamete has only dominant alleles
      - So mutations are removed from the offspring
      - So the zygote has half as many chromosomes
      - So fertilisation restores the diploid number
    answer: 4
    mistakes:
      - answer: 3
        name: Confuses haploid and diploid numbers
        feedback: Decide whether this cell has one set of chromosomes or two.
    hints:
      - What would happen if two diploid cells fused?
    solution: Two single sets make a double set, so the number stays the same in every generation.
  - slug: list
    type: choice
    stem: A plant is AaBB. Which gametes can it make?
    options:
      - AB and aB
      - Aa and BB
      - AB, Ab, aB and ab
      - A, a and B
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses haploid and diploid numbers
        feedback: Decide whether this cell has one set of chromosomes or two.
    hints:
      - Take one allele of each gene.
    solution: Each gamete gets A or a, and always gets B.
