title: 'Practice: where new alleles come from'
minutes: 8
ask: 5
questions:
  - slug: define
    type: choice
    stem: What is a mutation?
    options:
      - A permanent change in a DNA base sequence
      - A change in how an organism looks
      - A change that an organism makes to survive
      - A chemical that damages living cells
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses genotype and phenotype
        feedback: One word is for the alleles carried, and the other for the characteristic that results.
      - answer: 3
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - Which molecule is affected?
    solution: A mutation changes the base sequence, whether or not it shows.
  - slug: name-change
    type: text
    variables:
      row:
        oneOf:
          - { seq: CATTCA, ans: substitution, why: One base replaced another }
          - { seq: GATGCA, ans: substitution, why: One base replaced another }
          - { seq: CATGGCA, ans: insertion, why: A base was added }
          - { seq: CAATGCA, ans: insertion, why: A base was added }
          - { seq: CAGCA, ans: deletion, why: A base was lost }
          - { seq: CATGA, ans: deletion, why: A base was lost }
    stem: A DNA sequence changes from CATGCA to <<seq>>. Is this a substitution, an insertion or a deletion? Type one word.
    answer: <<ans>>
    hints:
      - Count the bases in each.
    solution: <<why>>, so the type is **<<ans>>**.
  - slug: mutagens
    type: multiple-choice
    stem: Select all the mutagens.
    options:
      - UV light
      - Loud music
      - X-rays
      - Tobacco smoke
      - Pure water
    answers:
      - 1
      - 3
      - 4
    hints:
      - Which can damage DNA?
    solution: UV light, X-rays and tobacco smoke can damage DNA. Sound and water do not.
  - slug: source
    type: choice
    stem: Which process is the original source of new alleles?
    options:
      - Fertilisation
      - Growth
      - Natural selection
      - Mutation
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks shuffling makes new alleles
        feedback: Does this process make a new version of a gene, or only move existing ones?
    hints:
      - A new allele has a new base order.
    solution: Only mutation makes a new base order in a gene from scratch.
  - slug: effects
    type: matching
    stem: Match each mutation to its effect on the organism.
    pairs:
      - - A vine resists a common disease
        - Beneficial
      - - A seedling cannot make chlorophyll
        - Harmful
      - - A protein works just as before
        - Neutral
    hints:
      - Think about survival.
    solution: Resistance helps survival, lacking chlorophyll harms it, and an unchanged protein has no effect.
  - slug: always
    type: choice
    stem: Which statement about mutations is true?
    options:
      - All of them cause some disease
      - They appear when they are needed
      - They only happen with a mutagen
      - Many have no effect on survival
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks all mutations are harmful
        feedback: The effect depends on the protein and on the environment.
      - answer: 2
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - There are three kinds of effect.
    solution: Many are neutral. They occur at random, even without a mutagen.
