title: 'Practice: halving and joining'
minutes: 8
ask: 5
questions:
  - slug: gamete-number
    type: number
    variables:
      n: { from: 4, to: 39 }
    stem: An animal has <<2n>> chromosomes in each body cell. How many are in one of its gametes?
    answer: <<n>>
    mistakes:
      - answer: <<2n>>
        name: Confuses haploid and diploid numbers
        feedback: Decide whether this cell has one set of chromosomes or two.
    hints:
      - A gamete gets one from each pair.
    solution: Meiosis halves the number, giving **<<n>>**.
  - slug: zygote-number
    type: number
    variables:
      n: { from: 4, to: 39 }
    stem: An animal’s egg has <<n>> chromosomes. How many are in a zygote of this species?
    answer: <<2n>>
    mistakes:
      - answer: <<n>>
        name: Confuses haploid and diploid numbers
        feedback: Decide whether this cell has one set of chromosomes or two.
    hints:
      - What does the sperm add?
    solution: The sperm adds <<n>> more, giving **<<2n>>**.
  - slug: terms
    type: matching
    stem: Match each term to its meaning.
    pairs:
      - - Meiosis
        - Division that makes gametes
      - - Mitosis
        - Division that makes identical cells
      - - Fertilisation
        - The joining of two gametes
      - - Zygote
        - The first cell of an offspring
    hints:
      - Follow the life cycle from parent to offspring.
    solution: Meiosis makes gametes, which join at fertilisation. The zygote then grows by mitosis.
  - slug: gametes
    type: choice
    stem: A guinea pig has genotype Bb. Which gametes does it make?
    options:
      - All with both B and b
      - Three quarters with B
      - Half with BB and half with bb
      - Half with B and half with b
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses haploid and diploid numbers
        feedback: Decide whether this cell has one set of chromosomes or two.
      - answer: 2
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - A gamete has one allele of each gene.
    solution: The pair separates, so half get B and half get b.
  - slug: products
    type: choice
    stem: What does meiosis make from one cell?
    options:
      - Four diploid cells that differ
      - Two haploid cells that match
      - Four haploid cells that differ
      - Two diploid cells that match
    answer: 3
    mistakes:
      - answer: 1
        name: Confuses haploid and diploid numbers
        feedback: Decide whether this cell has one set of chromosomes or two.
    hints:
      - The cell divides twice.
    solution: Two divisions give four varied cells, each with one set.
  - slug: clone
    type: choice
    stem: Which offspring is a genetic copy of its parent?
    options:
      - A strawberry plant from a runner
      - A kōwhai tree grown from a seed
      - A kiwi chick hatched from an egg
      - A lamb born as one of twins
    answer: 1
    hints:
      - Which needs no gametes?
    solution: A runner grows by mitosis from one parent.
