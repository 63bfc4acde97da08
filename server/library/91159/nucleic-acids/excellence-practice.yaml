title: 'Practice: reasoning about the code'
minutes: 8
ask: 5
questions:
  - slug: sequences
    type: number
    variables:
      a:
        oneOf:
          - 2
          - 4
          - 6
      b:
        oneOf:
          - 2
          - 4
          - 6
      c:
        oneOf:
          - 2
          - 4
          - 6
      d:
        oneOf:
          - 2
          - 4
          - 6
    stem: A peptide has four amino acids. In order, they have <<a>>, <<b>>, <<c>> and <<d>> possible codons. How many mRNA sequences could code for it? Ignore start and stop signals.
    answer: <<a b c d>>
    mistakes:
      - answer: <<a+b+c+d>>
        name: Adds where choices multiply
        feedback: Each choice can go with every one of the other choices.
    hints:
      - Each choice is separate.
    solution: <<a>> × <<b>> × <<c>> × <<d>> = **<<a b c d>>**.
  - slug: imagined
    type: number
    variables:
      b:
        oneOf:
          - 2
          - 3
          - 5
          - 6
      k:
        oneOf:
          - 14
          - 18
          - 21
          - 22
          - 30
          - 40
      n: ceiling(ln(k)/ln(b))
    stem: An imagined life form has <<b>> kinds of base and needs <<k>> different signals. All of its codons are the same length. What is the fewest bases that a codon could have?
    answer: <<n>>
    hints:
      - Count the codons of length 1, then 2, and so on.
    solution: Length <<n-1>> gives only <<b^(n-1)>> codons. Length **<<n>>** gives <<b^n>>, which is enough.
  - slug: virus
    type: choice
    stem: A virus’s nucleic acid is 31% A, 19% T, 28% C and 22% G. What is it most likely to be?
    options:
      - Single-stranded DNA
      - Double-stranded DNA
      - Single-stranded RNA
      - Double-stranded RNA
    answer: 1
    mistakes:
      - answer: 2
        name: Forgets that bases come in pairs
        feedback: Every base has a partner, and the partners count too.
      - answer: 3
        name: Puts thymine in RNA
        feedback: Check which four bases RNA uses.
    hints:
      - Check which bases it has, then compare the partners.
    solution: Thymine shows DNA. A does not equal T, so the bases are not all paired.
  - slug: jellyfish
    type: choice
    stem: A bacterium given a jellyfish coding sequence makes the jellyfish protein. What does this show?
    options:
      - The two species have all the same genes
      - Bacteria can turn DNA into amino acids
      - Codons mean the same in both species
      - Each codon has several possible meanings
    answer: 3
    mistakes:
      - answer: 4
        name: Misreads redundancy
        feedback: Can one codon mean two things, or can two codons mean one thing?
    hints:
      - Whose ribosomes read the message?
    solution: The bacterium read each codon as the jellyfish would, so they share a code.
  - slug: identical
    type: choice
    stem: Two birds make an identical protein. What can you conclude about the coding sequences of their genes?
    options:
      - They must differ, as the two birds are individuals
      - They may differ, as each codon has many meanings
      - They may differ, as codons can share a meaning
      - They must match, as each amino acid has one codon
    answer: 3
    mistakes:
      - answer: 2
        name: Misreads redundancy
        feedback: Can one codon mean two things, or can two codons mean one thing?
      - answer: 4
        name: Misreads redundancy
        feedback: Can one codon mean two things, or can two codons mean one thing?
    hints:
      - Try working back from an amino acid to a codon.
    solution: Redundancy lets different sequences code for the same protein.
  - slug: same-parts
    type: choice
    stem: Two polypeptides have the same numbers of each amino acid, but only one acts as an enzyme in the same conditions. Why?
    options:
      - One of them has anticodons, not codons
      - A different order gives a different fold
      - A different sugar is in their backbones
      - One of them contains uracil, not thymine
    answer: 2
    hints:
      - What else can differ between two chains?
    solution: Order decides folding, and only one fold forms the active site.
