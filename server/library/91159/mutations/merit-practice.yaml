title: 'Practice: from mutation to phenotype'
minutes: 8
ask: 5
questions:
  - slug: nonsense
    type: number
    variables:
      t: { from: 150, to: 400, step: 10 }
      n: { from: 20, to: 120 }
    stem: A polypeptide normally has <<t>> amino acids, one for each of codons 1 to <<t>>. A mutation turns codon <<n>> into a stop. How many amino acids are missing?
    answer: <<t-n+1>>
    mistakes:
      - answer: <<t-n>>
        name: Counts a stop codon as an amino acid
        feedback: Does every codon bring an amino acid?
    hints:
      - Find how many are still joined.
    solution: Only <<n-1>> are joined, so **<<t-n+1>>** are missing.
  - slug: in-frame
    type: number
    variables:
      t: { from: 150, to: 400, step: 10 }
      k: { from: 2, to: 9 }
    stem: A polypeptide has <<t>> amino acids. A deletion removes <<3k>> neighbouring bases from the middle of its coding sequence, and makes no new stop codon. How many amino acids does it now have?
    answer: <<t-k>>
    mistakes:
      - answer: <<t-3k>>
        name: Forgets that a codon has three bases
        feedback: How many bases code for one amino acid?
    hints:
      - Is the frame kept?
    solution: The frame is kept, and <<k>> codons are lost, leaving **<<t-k>>**.
  - slug: silent
    type: choice
    stem: Why can a substitution leave a protein unchanged?
    options:
      - The new codon can code for the same amino acid
      - Each codon can code for several amino acids
      - The ribosome skips any codon that has changed
      - The tRNA changes the base back to the original
    answer: 1
    mistakes:
      - answer: 2
        name: Misreads redundancy
        feedback: Can one codon mean two things, or can two codons mean one thing?
    hints:
      - Think about redundancy.
    solution: Most amino acids have more than one codon.
  - slug: trace
    type: choice
    stem: A template triplet changes from ATA to ATT. The mRNA codons UAU and UAC code for Tyr, AUU and AUA for Ile, and UAA for stop. What is the result?
    options:
      - The reading frame shifts
      - The chain ends early
      - The chain is unchanged
      - Tyr is replaced by Ile
    answer: 2
    mistakes:
      - answer: 1
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
      - answer: 3
        name: Confuses the template and coding strands
        feedback: One DNA strand pairs with the mRNA. The other matches it.
    hints:
      - Transcribe both triplets first.
    solution: The codon changes from UAU (Tyr) to UAA, so translation stops.
  - slug: chain
    type: ordering
    stem: Order the effects of a missense mutation.
    order:
      - A DNA base is replaced
      - An mRNA codon differs
      - A different amino acid is added
      - The active site changes shape
      - The substrate no longer fits
    hints:
      - Follow the flow of information.
    solution: DNA sets the codon, which sets the amino acid. That alters the fold, so the substrate does not fit.
  - slug: many
    type: choice
    stem: Why does deleting one base usually change many amino acids?
    options:
      - All the later bases are read in new groups
      - All the earlier bases are read in new groups
      - The ribosome starts to read two bases at a time
      - The missing base is needed to make each tRNA
    answer: 1
    mistakes:
      - answer: 2
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
      - answer: 3
        name: Forgets that a codon has three bases
        feedback: How many bases code for one amino acid?
    hints:
      - The ribosome still reads in threes.
    solution: The frame shifts from the deletion onwards.
