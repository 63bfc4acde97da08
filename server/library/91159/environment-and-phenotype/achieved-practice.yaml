title: 'Practice: same genes, different results'
minutes: 8
ask: 5
questions:
  - slug: cuttings
    type: choice
    stem: Two cuttings from one hydrangea have different flower colours in different soils. What do they share?
    options:
      - Their genotype
      - Their phenotype
      - Their environment
      - Their soil pH
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses genotype and phenotype
        feedback: One word is for the alleles carried, and the other for the characteristic that results.
    hints:
      - Cuttings are clones.
    solution: They have the same alleles. Their environments and phenotypes differ.
  - slug: equation
    type: choice
    stem: What determines most phenotypes?
    options:
      - Whatever the organism needs to survive
      - Genotype and environment together
      - The genotype on its own
      - The environment on its own
    answer: 2
    mistakes:
      - answer: 1
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - Think about what affects your height.
    solution: Alleles set the potential, and the environment affects how it is expressed.
  - slug: factors
    type: matching
    stem: Match each effect to its environmental factor.
    pairs:
      - - Sex of a tuatara hatchling
        - Nest temperature
      - - Pale seedlings in a cupboard
        - Light
      - - Blue or pink hydrangeas
        - Soil pH
      - - Stunted lambs
        - Food supply
    hints:
      - Think about where each one develops.
    solution: Temperature affects tuatara sex, light affects greening, pH affects hydrangeas and food affects growth.
  - slug: mutagen
    type: choice
    stem: Which factor can directly change a base sequence?
    options:
      - X-ray exposure
      - A cool night
      - A small meal
      - Regular exercise
    answer: 1
    mistakes:
      - answer: 2
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
      - answer: 3
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
      - answer: 4
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
    hints:
      - Look for a mutagen.
    solution: X-rays damage DNA. The others affect phenotype without changing its bases.
  - slug: internal
    type: choice
    stem: Which is part of a cell’s environment inside the body?
    options:
      - The alleles of a gene
      - The length of the day
      - The pH of the soil
      - The level of a hormone
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses genotype and phenotype
        feedback: One word is for the alleles carried, and the other for the characteristic that results.
    hints:
      - It is internal, but is not DNA.
    solution: Hormones are internal factors that can switch genes on or off.
  - slug: plasticity
    type: choice
    stem: What is phenotypic plasticity?
    options:
      - One gene mutating to suit its habitat
      - One allele hiding the effect of another
      - One genotype giving different phenotypes
      - One phenotype changing into a genotype
    answer: 3
    mistakes:
      - answer: 1
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
      - answer: 4
        name: Confuses genotype and phenotype
        feedback: One word is for the alleles carried, and the other for the characteristic that results.
    hints:
      - Plastic here means able to be shaped.
    solution: The same genotype develops differently in different environments.
