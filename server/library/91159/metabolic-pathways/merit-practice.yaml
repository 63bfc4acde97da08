title: 'Practice: explaining a blocked pathway'
minutes: 8
ask: 5
questions:
  - slug: colour
    type: text
    variables:
      row:
        oneOf:
          - { geno: AaBb, ans: red, why: Both steps work }
          - { geno: AABb, ans: red, why: Both steps work }
          - { geno: Aabb, ans: yellow, why: Only the first step works }
          - { geno: AAbb, ans: yellow, why: Only the first step works }
          - { geno: aaBB, ans: white, why: The first step is blocked }
          - { geno: aaBb, ans: white, why: The first step is blocked }
          - { geno: aabb, ans: white, why: The first step is blocked }
    stem: A flower’s pathway runs white → yellow → red. Allele A codes for the first enzyme, and B for the second. The recessive alleles a and b give no working enzyme. What colour is a plant with genotype <<geno>>? Type one word.
    answer: <<ans>>
    hints:
      - Check the first step before the second.
    solution: <<why>>, so it is **<<ans>>**.
  - slug: no-substrate
    type: choice
    stem: A pathway runs P → Q → R → S. Enzymes 1, 2 and 3 catalyse the three steps in order. Only enzyme 1 is faulty. Why is no S made?
    options:
      - The gene for enzyme 3 has been lost
      - P is changed straight into R instead
      - Enzyme 3 has no substrate to act on
      - Enzyme 3 has changed its shape too
    answer: 3
    hints:
      - Follow the substances.
    solution: No Q is made, so no R is made, and enzyme 3 has nothing to act on.
  - slug: diet
    type: choice
    stem: In PKU, the enzyme that changes phenylalanine to tyrosine is faulty. Why does a low-phenylalanine diet help?
    options:
      - Less substrate builds up before the block
      - Less product builds up after the block
      - It reverses the mutation in the gene
      - It gives the enzyme its normal shape
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
      - answer: 3
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
    hints:
      - Which substance reaches harmful levels?
    solution: With less phenylalanine coming in, less builds up. The enzyme stays faulty.
  - slug: recessive
    type: choice
    stem: Why is an allele for a faulty enzyme often recessive?
    options:
      - The normal allele repairs the faulty one
      - The normal allele catalyses the step itself
      - One normal allele makes enough enzyme
      - The faulty allele is rare in the population
    answer: 3
    mistakes:
      - answer: 2
        name: Confuses a gene with its enzyme
        feedback: A gene holds instructions. Which molecule does the work?
      - answer: 4
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - Consider a heterozygote.
    solution: The normal allele supplies enough reusable enzyme to keep the pathway going.
  - slug: bypass
    type: multiple-choice
    stem: A pathway runs P → Q → R → S. Enzymes 1, 2 and 3 catalyse the three steps in order. A mould needs S to grow, and has no working enzyme 2. Select every substance that would let it grow if supplied alone.
    options:
      - P
      - Q
      - R
      - S
    answers:
      - 3
      - 4
    hints:
      - Which substances come after the block?
    solution: R can be changed to S by enzyme 3, and S can be used directly. P and Q are before the block.
  - slug: cross
    type: number
    variables:
      n: { from: 15, to: 60 }
    stem: A flower’s pathway runs white → yellow → red. Allele A codes for the first enzyme, and B for the second. The recessive alleles a and b give no working enzyme. An AAbb plant is crossed with an AaBb plant. Of <<2n>> offspring, how many are expected to be yellow?
    answer: <<n>>
    hints:
      - Can any offspring lack the first enzyme?
    solution: All get an A. Half get b from both parents and stop at yellow, which is **<<n>>**.
