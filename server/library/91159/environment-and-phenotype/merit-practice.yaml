title: 'Practice: how the environment acts'
minutes: 8
ask: 5
questions:
  - slug: ears
    type: choice
    stem: A cat’s pigment enzyme works only below core body temperature. Why are its ears dark and its body pale?
    options:
      - The enzyme keeps its working shape in the cooler ears
      - The pigment gene is present only in cells of the ears
      - The cold causes a mutation in the cells of the ears
      - The pigment gene is denatured in the warmer body
    answer: 1
    mistakes:
      - answer: 3
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
      - answer: 4
        name: Confuses a gene with its enzyme
        feedback: A gene holds instructions. Which molecule does the work?
    hints:
      - Which parts lose heat fastest?
    solution: The ears are cool enough for the enzyme to make pigment.
  - slug: light
    type: ordering
    stem: Order the steps by which a pale seedling turns green.
    order:
      - Light is detected
      - Certain genes are transcribed more
      - More of their enzymes are made
      - More chlorophyll is produced
    hints:
      - The signal comes first.
    solution: Light raises transcription. Translation then supplies enzymes for the chlorophyll pathway.
  - slug: nitrogen
    type: choice
    stem: Why does a plant with alleles for tallness stay short in low-nitrogen soil?
    options:
      - Its alleles for tallness turn into short ones
      - Its alleles for tallness become recessive
      - It starts to use a different genetic code
      - It cannot make enough amino acids for growth
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
      - answer: 2
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - What is nitrogen used to build?
    solution: Fewer amino acids means less protein, so it cannot reach its potential.
  - slug: inherit
    type: choice
    stem: A lamb is stunted by poor feed. Why can its own well-fed offspring grow to full size?
    options:
      - The stunting allele that it gained is recessive
      - The offspring get growth genes from their food
      - The base sequence in its gametes was not changed
      - The offspring mutate back to the normal size
    answer: 3
    mistakes:
      - answer: 1
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
      - answer: 4
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
    hints:
      - What is actually passed on?
    solution: Poor feed limited growth without changing the alleles.
  - slug: flamingo
    type: choice
    stem: Flamingos make pink pigment from substances in their food. Why do they fade on a diet without those substances?
    options:
      - The birds can no longer make any mRNA
      - The pathway has no substrate to work on
      - The genes of the pathway are deleted
      - The enzymes turn into white pigment
    answer: 2
    mistakes:
      - answer: 3
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
    hints:
      - What does a pathway need besides enzymes?
    solution: The genes and enzymes are normal, but the precursor is missing.
  - slug: expression
    type: number
    variables:
      a: { from: 10, to: 40, step: 5 }
      k: { from: 3, to: 8 }
      r: { from: 20, to: 60, step: 10 }
    stem: In shade, a leaf makes <<a>> mRNA copies of a gene each hour. In sun it makes <<k>> times as many. Each copy yields <<r>> enzyme molecules. How many more enzyme molecules result from an hour in sun than from an hour in shade?
    answer: <<(k-1) a r>>
    hints:
      - Find the extra mRNA first.
    solution: Sun gives <<(k-1) a>> extra copies. At <<r>> each, that is **<<(k-1) a r>>**.
