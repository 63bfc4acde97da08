title: 'Practice: comparing mutations'
minutes: 8
ask: 5
questions:
  - slug: worst
    type: choice
    stem: An enzyme has 400 amino acids. Which mutation is most likely to destroy its function?
    options:
      - A silent substitution in codon 8
      - One base deleted in codon 8
      - Three bases deleted at codon 395
      - One base inserted in codon 399
    answer: 2
    mistakes:
      - answer: 1
        name: Thinks all mutations are harmful
        feedback: The effect depends on the protein and on the environment.
      - answer: 3
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
    hints:
      - Think about both frame and position.
    solution: An early frameshift changes nearly the whole chain.
  - slug: restore
    type: choice
    stem: One base is inserted in codon 20 of a gene, and one is deleted in codon 24. No stop codon forms. Which amino acids can change?
    options:
      - All those from 20 onwards
      - All those from 24 onwards
      - Only numbers 20 and 24
      - Only those from 20 to 24
    answer: 4
    mistakes:
      - answer: 1
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
      - answer: 2
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
    hints:
      - What is the net change in bases after codon 24?
    solution: The insertion shifts the frame, and the deletion restores it.
  - slug: infer
    type: choice
    stem: A faulty enzyme has its normal length. Only one amino acid differs. Which explanation fits best?
    options:
      - A silent mutation affecting the active site
      - A missense mutation affecting the active site
      - A nonsense mutation near the start codon
      - A frameshift in the middle of the gene
    answer: 2
    mistakes:
      - answer: 4
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
    hints:
      - Use both the length and the number of changes.
    solution: Only missense swaps one amino acid and keeps the length.
  - slug: tail
    type: choice
    stem: A protein has its first 60 amino acids right, then 14 that are mostly wrong, and then ends. It should have 250. Which single mutation fits?
    options:
      - A three-base deletion near codon 61
      - A one-base insertion near codon 61
      - A nonsense substitution at codon 75
      - A missense substitution at codon 61
    answer: 2
    mistakes:
      - answer: 1
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
    hints:
      - What explains both the wrong run and the early end?
    solution: A frameshift changes the later codons, and can bring a stop into frame.
  - slug: frame
    type: number
    variables:
      a: { from: 7, to: 16 }
      b: { from: 2, to: 6 }
    stem: In a coding sequence, <<a>> bases are inserted. Just after them, <<b>> of the original bases are deleted. What is the fewest extra bases that must be inserted there to restore the reading frame? It may be 0.
    answer: <<mod(30+b-a,3)>>
    hints:
      - The net change must be a multiple of three.
    solution: The net gain is <<a-b>>. Adding **<<mod(30+b-a,3)>>** makes it <<a-b+mod(30+b-a,3)>>, a multiple of three.
  - slug: carrier
    type: choice
    stem: A person has an early nonsense mutation in one allele of an enzyme gene, in every cell, but is healthy. What is the best explanation?
    options:
      - The other allele supplies enough enzyme
      - Redundancy turns the stop into an amino acid
      - Nonsense mutations do not change proteins
      - The mutation is only in the person’s mRNA
    answer: 1
    mistakes:
      - answer: 2
        name: Misreads redundancy
        feedback: Can one codon mean two things, or can two codons mean one thing?
    hints:
      - How many copies of the gene are there?
    solution: The normal allele is still expressed, and makes enough enzyme.
