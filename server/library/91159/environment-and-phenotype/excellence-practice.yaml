title: 'Practice: separating genes from environment'
minutes: 8
ask: 5
questions:
  - slug: interaction
    type: choice
    variables:
      a: { from: 15, to: 30 }
      b: { from: 10, to: 20 }
      c: { from: 15, to: 30 }
    stem: In dry soil, clones A and B both grow to <<a>> cm. In wet soil, A grows to <<a+b+c>> cm and B to <<a+b>> cm. What is the best conclusion?
    options:
      - Water affects both, and genotype makes no difference
      - Genotype affects height, and water makes no difference
      - Water caused more mutations in clone A than in clone B
      - Water affects both, by an amount that depends on genotype
    answer: 4
    mistakes:
      - answer: 3
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
    hints:
      - Compare within a clone, then between clones.
    solution: Both respond to water, but A gains <<b+c>> cm and B only <<b>> cm. Genotype and environment interact.
  - slug: confounded
    type: choice
    stem: Variety X in a warm glasshouse outgrows variety Y in a cold field. What can be concluded about the cause?
    options:
      - It must be a mutation caused by cold
      - It could be genotype, environment or both
      - It must be the alleles of variety X
      - It must be the warmth of the glasshouse
    answer: 2
    mistakes:
      - answer: 1
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
      - answer: 3
        name: Treats limited evidence as proof
        feedback: Could anything else give the same result?
      - answer: 4
        name: Treats limited evidence as proof
        feedback: Could anything else give the same result?
    hints:
      - How many things differ?
    solution: Both genotype and environment differ, so their effects cannot be separated.
  - slug: reverse
    type: choice
    stem: A bacterial culture is red at 25 °C. All of it grows white at 37 °C, and red again when cooled. What is the best explanation?
    options:
      - Heat causes the same mutation in every single cell
      - Heat removes a gene, and cooling then rebuilds it
      - Heat changes which amino acid each codon means
      - Heat affects the expression or action of an enzyme
    answer: 4
    mistakes:
      - answer: 1
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
      - answer: 2
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
    hints:
      - Are mutations predictable and easily reversed?
    solution: A reversible change in all the cells points to expression or enzyme activity, not random mutation.
  - slug: level
    type: choice
    stem: In warm and cold conditions, a plant has equal amounts of a pigment enzyme and its substrate. It makes pigment only in the cold. What does temperature most likely affect?
    options:
      - The transcription of the gene
      - The translation of the mRNA
      - The base sequence of the gene
      - The shape of the enzyme
    answer: 4
    mistakes:
      - answer: 3
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
    hints:
      - Rule out anything that would change the amount of enzyme.
    solution: The enzyme is present in both, so its activity must differ.
  - slug: twins
    type: choice
    stem: Identical twins have the same base sequence for a gene and its control regions. In the same tissue, one makes far less of its mRNA. What could explain this?
    options:
      - They inherited different alleles of it from their parents
      - One twin has a frameshift mutation early in the gene
      - One twin uses different codons for the amino acids
      - Their environments switched it on to different degrees
    answer: 4
    mistakes:
      - answer: 2
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
      - answer: 3
        name: Misreads redundancy
        feedback: Can one codon mean two things, or can two codons mean one thing?
    hints:
      - The sequence is the same, so what else controls a gene?
    solution: Signals and epigenetic tags can alter transcription without changing bases.
  - slug: ceiling
    type: choice
    stem: A clone grows taller with added fertiliser, then levels off. A second clone in the same conditions levels off at a greater height. Why do their maximum heights differ?
    options:
      - The second had a better environment
      - Their genotypes set different limits
      - The first ran out of genes to transcribe
      - Fertiliser mutated the second clone
    answer: 2
    mistakes:
      - answer: 4
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
    hints:
      - What is left that differs?
    solution: The conditions match and fertiliser no longer limits growth, so the difference is genetic.
