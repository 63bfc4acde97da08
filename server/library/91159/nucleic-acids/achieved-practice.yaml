title: 'Practice: DNA, RNA and proteins'
minutes: 8
ask: 5
questions:
  - slug: nucleotide
    type: multiple-choice
    stem: Select the three parts of a nucleotide.
    options:
      - Phosphate
      - Amino acid
      - Sugar
      - Base
      - Ribosome
    answers:
      - 1
      - 3
      - 4
    hints:
      - Two of them form the backbone.
    solution: A nucleotide is a phosphate, a sugar and a base.
  - slug: rna-base
    type: text
    stem: Name the base that is in RNA but not in DNA.
    answer: uracil
    alsoAccept:
      - U
      - uracil (U)
    mistakes:
      - answer: thymine
        name: Puts thymine in RNA
        feedback: Check which four bases RNA uses.
    hints:
      - It pairs with adenine.
    solution: RNA has uracil in place of thymine.
  - slug: jobs
    type: matching
    stem: Match each molecule to its job.
    pairs:
      - - DNA
        - Stores the instructions in the nucleus
      - - mRNA
        - Carries a copy of a gene
      - - tRNA
        - Brings an amino acid
      - - rRNA
        - Forms part of a ribosome
    hints:
      - Think about what m, t and r stand for.
    solution: DNA stores the code. Messenger RNA carries it, transfer RNA brings amino acids, and ribosomal RNA builds ribosomes.
  - slug: codons
    type: number
    variables:
      n: { from: 12, to: 90 }
    stem: A section of mRNA has <<3n>> bases. How many codons is this?
    answer: <<n>>
    mistakes:
      - answer: <<3n>>
        name: Forgets that a codon has three bases
        feedback: How many bases code for one amino acid?
    hints:
      - Group the bases into codons.
    solution: <<3n>> ÷ 3 = **<<n>>** codons.
  - slug: partner
    type: text
    variables:
      row:
        oneOf:
          - { seq: TACGGA, ans: ATGCCT }
          - { seq: CCATAG, ans: GGTATC }
          - { seq: GATTCG, ans: CTAAGC }
          - { seq: AGCTTA, ans: TCGAAT }
          - { seq: CTGACA, ans: GACTGT }
          - { seq: TGGCAT, ans: ACCGTA }
    stem: One DNA strand reads <<seq>>. Type the complementary DNA bases from left to right, with no spaces.
    answer: <<ans>>
    mistakes:
      - answer: <<seq>>
        name: Pairs the wrong bases
        feedback: Check which base is the partner of each one.
    hints:
      - Pair each base in turn.
    solution: A pairs with T, and C with G, giving **<<ans>>**.
  - slug: rna
    type: choice
    stem: Which describes mRNA?
    options:
      - Two strands, with ribose
      - One strand, with deoxyribose
      - Two strands, with deoxyribose
      - One strand, with ribose
    answer: 4
    hints:
      - The R stands for ribonucleic.
    solution: mRNA is a single strand, and its sugar is ribose.
