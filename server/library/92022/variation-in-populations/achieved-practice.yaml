title: 'Practice: gene pools'
minutes: 8
ask: 5
questions:
  - slug: changes
    type: matching
    stem: Match each event to its process.
    pairs:
      - - A bird flies in and breeds
        - Migration
      - - Better-hidden moths leave more young
        - Natural selection
      - - A landslide happens to kill the only carriers
        - Genetic drift
      - - A base changes in an egg
        - Mutation
    hints:
      - Look for movement, advantage, luck and new DNA.
    solution: Movement is migration, advantage is selection, luck is drift, and a changed base is mutation.
  - slug: frequency
    type: number
    variables:
      a: { from: 2, to: 12 }
      b: { from: 10, to: 25 }
    stem: A population of 50 geckos has <<a>> that are aa and <<b>> that are Aa. The rest are AA. What percentage of the alleles are a?
    answer: <<2a+b>>
    mistakes:
      - answer: <<2a>>
        name: Overlooks carriers
        feedback: A heterozygote has a recessive allele without showing it.
    unit: '%'
    hints:
      - There are 100 alleles in all.
    solution: The aa geckos have <<2a>> copies and the Aa geckos have <<b>>. That is **<<2a+b>>%**.
  - slug: pool-size
    type: number
    variables:
      n: { from: 12, to: 90 }
    stem: How many copies of one gene are in the gene pool of <<n>> takahē? The gene is not on a sex chromosome.
    answer: <<2n>>
    mistakes:
      - answer: <<n>>
        name: Counts one allele for each individual
        feedback: How many copies of the gene does each individual carry?
    hints:
      - Chromosomes come in pairs.
    solution: Each bird has two copies, so there are **<<2n>>**.
  - slug: pool
    type: choice
    stem: What is a gene pool?
    options:
      - All the species in one habitat
      - All the dominant alleles in a family
      - All the alleles in a population
      - All the genes in one individual
    answer: 3
    mistakes:
      - answer: 4
        name: Confuses genes and alleles
        feedback: Separate the section of DNA from the versions that it comes in.
    hints:
      - It belongs to a whole breeding group.
    solution: It is every allele carried by the population’s members.
  - slug: why-vary
    type: choice
    stem: Why does genetic variation help a population?
    options:
      - It stops new mutations from occurring
      - Some members may survive a change
      - Every member can survive a change
      - Members can change their own alleles
    answer: 2
    mistakes:
      - answer: 4
        name: Thinks individuals adapt their genes
        feedback: An individual keeps the alleles that it was born with.
    hints:
      - Imagine that a new disease arrives.
    solution: With many alleles, some individuals are more likely to cope and breed.
  - slug: relatives
    type: text
    stem: What is the one-word term for mating between close relatives?
    answer: inbreeding
    alsoAccept:
      - in-breeding
      - in breeding
      - consanguinity
    hints:
      - It is common in small, isolated populations.
    solution: This is inbreeding, which makes offspring more often homozygous.
