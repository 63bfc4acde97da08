title: 'Practice: how the code works'
minutes: 8
ask: 5
questions:
  - slug: share
    type: number
    variables:
      g: { from: 15, to: 35 }
    constraints:
      - g != 25
    stem: In double-stranded DNA, <<g>>% of the bases are guanine. What percentage are thymine?
    answer: <<50-g>>
    mistakes:
      - answer: <<100-2g>>
        name: Forgets that bases come in pairs
        feedback: Every base has a partner, and the partners count too.
    unit: '%'
    hints:
      - Find cytosine first.
    solution: G and C make <<2g>>%. A and T share the rest, so T is **<<50-g>>%**.
  - slug: length
    type: number
    variables:
      n: { from: 40, to: 200 }
    stem: An mRNA has <<3n>> bases from the first base of its start codon to the last base of its stop codon. How many amino acids are joined, including the first methionine?
    answer: <<n-1>>
    mistakes:
      - answer: <<n>>
        name: Counts a stop codon as an amino acid
        feedback: Does every codon bring an amino acid?
    hints:
      - Count the codons, then think about the last one.
    solution: There are <<n>> codons. The stop adds nothing, leaving **<<n-1>>**.
  - slug: redundant
    type: choice
    stem: Why is the genetic code called redundant?
    options:
      - Each amino acid is used only once in a chain
      - Several codons can code for one amino acid
      - One codon can code for several amino acids
      - Most of the codons have no meaning at all
    answer: 2
    mistakes:
      - answer: 3
        name: Misreads redundancy
        feedback: Can one codon mean two things, or can two codons mean one thing?
    hints:
      - Compare 61 codons with 20 amino acids.
    solution: There are more codons than amino acids, so most amino acids have several.
  - slug: weak
    type: choice
    stem: Why is it useful that the bonds between DNA strands are weak?
    options:
      - The strands can part so that a gene is read
      - The DNA can leave through a nuclear pore
      - The bases can change whenever needed
      - The backbone can break into amino acids
    answer: 1
    mistakes:
      - answer: 3
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - The bases are on the inside.
    solution: Separating the strands exposes the bases without breaking the backbone.
  - slug: short-lived
    type: choice
    stem: How does it help a cell that mRNA is soon broken down?
    options:
      - It can turn the spare bases into amino acids
      - It can repair the mutations in its chromosomes
      - It can stop making a protein when it has enough
      - It can remove the genes that it no longer uses
    answer: 3
    mistakes:
      - answer: 4
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
    hints:
      - What would happen if the message lasted for ever?
    solution: Once the mRNA is gone, no more of that protein is made until the gene is read again.
  - slug: shape
    type: ordering
    stem: Order these so that each one decides the next.
    order:
      - Order of DNA triplets
      - Order of mRNA codons
      - Order of amino acids
      - Shape of the protein
      - Job of the protein
    hints:
      - Start with the stored instructions.
    solution: Triplets set codons, which set amino acids. These set the fold, and so the job.
