type: paper
title: Practice paper
minutes: 45
questions:
  - slug: paper-alleles
    grade: achieved
    schedule: Describes how alleles differ.
    type: choice
    stem: How do two alleles of a feather colour gene differ?
    options:
      - In their place on the chromosome
      - In the sugar that they contain
      - In the cells that carry them
      - In their order of bases
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses genes and alleles
        feedback: Separate the section of DNA from the versions that it comes in.
    hints:
      - What carries the code?
    solution: Alleles are versions of one gene, with different base orders.
  - slug: paper-new
    grade: achieved
    schedule: Names mutation as the source of a new allele.
    type: text
    stem: A base changes permanently in a kea’s DNA, making a new allele. What is the general one-word name for any such change?
    answer: mutation
    alsoAccept:
      - a mutation
      - mutations
    hints:
      - Mutagens make it more likely.
    solution: A permanent change in base sequence is a mutation.
  - slug: paper-sperm
    grade: achieved
    schedule: Halves the diploid number for a gamete.
    type: number
    variables:
      n: { from: 12, to: 30 }
    stem: A fish has <<2n>> chromosomes in a fin cell. How many are in its sperm cell?
    answer: <<n>>
    mistakes:
      - answer: <<2n>>
        name: Confuses haploid and diploid numbers
        feedback: Decide whether this cell has one set of chromosomes or two.
    hints:
      - Sperm are haploid.
    solution: Half of <<2n>> is **<<n>>**.
  - slug: paper-cross
    grade: achieved
    schedule: Predicts offspring from a Punnett square.
    type: number
    variables:
      n: { from: 12, to: 50 }
    stem: Tall (T) is dominant to short (t) in peas. Of <<4n>> offspring of Tt × Tt, how many are expected to be tall?
    answer: <<3n>>
    mistakes:
      - answer: <<n>>
        name: Overlooks carriers
        feedback: A heterozygote has a recessive allele without showing it.
    hints:
      - Count the boxes with a T.
    solution: Three quarters have a T, which is **<<3n>>**.
  - slug: paper-founder
    grade: achieved
    schedule: Identifies the founder effect.
    type: choice
    stem: Five wētā drift to an island on a log and start a population with few alleles. What is this called?
    options:
      - Natural selection
      - Independent assortment
      - A test cross
      - The founder effect
    answer: 4
    hints:
      - They are the first of their kind there.
    solution: A few founders carry only a sample of the alleles.
  - slug: paper-somatic
    grade: merit
    schedule: Explains why a somatic mutation is not inherited.
    type: choice
    stem: UV light causes a mutation in a cat’s ear. Why do her kittens lack it?
    options:
      - Meiosis repairs every mutation
      - The DNA of her eggs was not changed
      - The mutation must be a recessive one
      - The kittens have no need for it
    answer: 2
    mistakes:
      - answer: 4
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - Which cells form kittens?
    solution: The mutation is somatic, and only DNA in gametes is passed on.
  - slug: paper-carriers
    grade: merit
    schedule: Deduces the parents’ genotypes and predicts the carriers.
    type: number
    variables:
      n: { from: 12, to: 50 }
    stem: Two purple-flowered pea plants have some white-flowered offspring. One gene controls the colour. Of <<4n>> offspring, how many are expected to be heterozygous?
    answer: <<2n>>
    hints:
      - Work out the parents first.
    solution: White was hidden, so both parents are heterozygous. Half of the offspring, **<<2n>>**, will be too.
  - slug: paper-assort
    grade: merit
    schedule: Explains how independent assortment varies gametes.
    type: choice
    stem: How does independent assortment make gametes differ?
    options:
      - Each gets a random number of chromosomes
      - Each gets newly made alleles of every gene
      - Each gets sections swapped with another gamete
      - Each gets a random chromosome from every pair
    answer: 4
    mistakes:
      - answer: 2
        name: Thinks shuffling makes new alleles
        feedback: Does this process make a new version of a gene, or only move existing ones?
    hints:
      - Picture the pairs lining up.
    solution: Each pair faces either way, so gametes get different mixes.
  - slug: paper-drench
    grade: merit
    schedule: Links survival and breeding to allele frequency.
    type: choice
    stem: Why does a drench kill fewer of a farm’s worms after years of use?
    options:
      - Each worm slowly got used to the drench as it grew
      - The worms mutated because they needed to survive it
      - The drench made the resistance allele dominant
      - Resistant worms survived and passed on their alleles
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks individuals adapt their genes
        feedback: An individual keeps the alleles that it was born with.
      - answer: 2
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
      - answer: 3
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - Which worms were the parents?
    solution: The drench selected resistant worms, so their alleles became common.
  - slug: paper-evidence
    grade: excellence
    schedule: Judges how many test-cross offspring give strong evidence.
    type: number
    variables:
      k:
        oneOf:
          - 10
          - 20
          - 50
          - 100
          - 200
          - 500
      n: ceiling(ln(k)/ln(2))
    stem: A breeder test-crosses a ram that may carry a recessive allele, using homozygous recessive ewes. She wants the chance that a carrier has no recessive lambs to be below 1 in <<k>>. What is the fewest lambs she needs?
    answer: <<n>>
    hints:
      - The chance halves with each lamb.
    solution: <<n-1>> lambs give 1 in <<2^(n-1)>>, which is too likely. **<<n>>** lambs give 1 in <<2^n>>.
  - slug: paper-pair
    grade: excellence
    schedule: Uses marker evidence to justify a breeding pair.
    type: choice
    stem: Workers want the most heterozygous chicks. At three markers, a female has versions (1, 1), (4, 4) and (7, 7). Which male is best?
    options:
      - (2, 3), (5, 6), (7, 7)
      - (2, 2), (5, 5), (8, 8)
      - (1, 2), (4, 5), (7, 8)
      - (1, 1), (4, 4), (7, 7)
    answer: 2
    hints:
      - Think about the chicks, not the male himself.
    solution: A male who shares no version with her gives chicks that are heterozygous at every marker.
  - slug: paper-discuss
    grade: excellence
    schedule: Links mutation, sexual reproduction and selection to the spread of a characteristic.
    type: written
    stem: A few mānuka in a forest resist a new rust fungus because of a dominant allele. Discuss how the allele arose, how it could spread, and how DNA testing could help replanting.
    guide:
      - grade: Achieved
        criteria: States that mutation made the allele.
      - grade: Merit
        criteria: Explains how resistant trees survive, breed and pass it on.
      - grade: Excellence
        criteria: Links its origin, inheritance and selection, and justifies using DNA tests while keeping variation.
    hints:
      - Follow the allele from one cell to the whole forest.
    solution: |-
      A chance mutation changed a gene’s base order, and so its protein. It was passed on in a gamete. Meiosis and fertilisation put it into varied seedlings, where one copy gives resistance. With rust present, these trees survive and set more seed, so the allele spreads.

      DNA tests find seedlings with the allele without infecting them. Planters should choose them from many parents, to keep variation against other threats.
