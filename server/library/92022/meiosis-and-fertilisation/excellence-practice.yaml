title: 'Practice: why shuffling matters'
minutes: 8
ask: 5
questions:
  - slug: general
    type: number
    variables:
      n: { from: 3, to: 7 }
      m: { from: 2, to: 5 }
    stem: A plant is heterozygous for <<n>> genes and homozygous for <<m>> others. Every gene is on a different chromosome pair. How many allele combinations can its gametes have for these genes?
    answer: <<2^n>>
    mistakes:
      - answer: <<2n>>
        name: Adds where choices multiply
        feedback: Each choice can go with every one of the other choices.
    hints:
      - How many choices does a homozygous gene give?
    solution: Only heterozygous genes give two choices, so there are $2^{<<n>>} = <<2^n>>$.
  - slug: no-variety
    type: choice
    stem: A plant is homozygous for every gene and pollinates itself. Ignoring mutation, what are its offspring like?
    options:
      - Varied, as the gametes meet each other at random
      - Identical, as its gametes do not undergo fertilisation
      - Identical, as there are no different alleles to shuffle
      - Varied, as crossing over makes new alleles
    answer: 3
    mistakes:
      - answer: 4
        name: Thinks shuffling makes new alleles
        feedback: Does this process make a new version of a gene, or only move existing ones?
    hints:
      - What changes when identical sections swap?
    solution: Every gamete has the same alleles, so every zygote does too.
  - slug: evidence
    type: choice
    stem: An animal has A and B on one chromosome, and a and b on its partner. Some of its gametes are Ab. With no mutation, what must have happened?
    options:
      - Crossing over between the two genes
      - Independent assortment of the pairs
      - Fertilisation by a different sperm
      - Mitosis in place of meiosis
    answer: 1
    hints:
      - Could moving whole chromosomes separate A from B?
    solution: A and B were on one chromosome, so a section had to be swapped.
  - slug: stable
    type: choice
    stem: When is asexual reproduction most likely to be an advantage?
    options:
      - New diseases arrive in the area every few years
      - The climate is changing quickly and unevenly
      - The offspring spread into very different habitats
      - A well-suited parent lives in steady conditions
    answer: 4
    hints:
      - When is a copy as good as its parent?
    solution: In steady conditions every copy keeps a successful genotype.
  - slug: guarantee
    type: choice
    stem: No tree in an isolated population has any allele that helps it resist a fungus. What could give a seedling such an allele?
    options:
      - A mutation in a gamete
      - Independent assortment
      - Random fertilisation
      - A parent’s need to survive
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks shuffling makes new alleles
        feedback: Does this process make a new version of a gene, or only move existing ones?
      - answer: 3
        name: Thinks shuffling makes new alleles
        feedback: Does this process make a new version of a gene, or only move existing ones?
      - answer: 4
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - Can shuffling deal a card that is not in the pack?
    solution: Shuffling uses existing alleles. A new one needs a mutation.
  - slug: combine
    type: choice
    stem: One vine has a drought-resistance allele. Another has a disease-resistance allele of a different gene. What is the quickest likely way to get a vine with both?
    options:
      - Cross them and test the seedlings
      - Take many cuttings from each one
      - Grow one of them without water
      - Wait for a mutation in either one
    answer: 1
    mistakes:
      - answer: 3
        name: Thinks individuals adapt their genes
        feedback: An individual keeps the alleles that it was born with.
    hints:
      - Which process joins alleles from two individuals?
    solution: Fertilisation can bring both alleles together in one generation. Cuttings only copy, and mutation is rare.
