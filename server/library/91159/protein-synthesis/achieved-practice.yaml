title: 'Practice: transcription and translation'
minutes: 8
ask: 5
questions:
  - slug: transcribe
    type: text
    variables:
      row:
        oneOf:
          - { seq: TACGGA, ans: AUGCCU, bad: ATGCCT }
          - { seq: CCATAG, ans: GGUAUC, bad: GGTATC }
          - { seq: GATTCG, ans: CUAAGC, bad: CTAAGC }
          - { seq: AGCTTA, ans: UCGAAU, bad: TCGAAT }
          - { seq: CTGACA, ans: GACUGU, bad: GACTGT }
          - { seq: TGGCAT, ans: ACCGUA, bad: ACCGTA }
    stem: A DNA template strand reads <<seq>>. Type the mRNA that pairs with it, from left to right, with no spaces.
    answer: <<ans>>
    mistakes:
      - answer: <<bad>>
        name: Puts thymine in RNA
        feedback: Check which four bases RNA uses.
    hints:
      - Pair each base, and remember that this is RNA.
    solution: A gives U, T gives A, C gives G and G gives C. The mRNA is **<<ans>>**.
  - slug: anticodon
    type: text
    variables:
      row:
        oneOf:
          - { seq: AUG, ans: UAC }
          - { seq: GCA, ans: CGU }
          - { seq: CAU, ans: GUA }
          - { seq: AAG, ans: UUC }
          - { seq: UCA, ans: AGU }
          - { seq: GAC, ans: CUG }
    stem: Which anticodon pairs with the codon <<seq>>? Type the partner bases from left to right, with no spaces.
    answer: <<ans>>
    mistakes:
      - answer: <<seq>>
        name: Confuses codons and anticodons
        feedback: Check which molecule carries these three bases.
    hints:
      - tRNA uses U, not T.
    solution: A pairs with U, and C with G, giving **<<ans>>**.
  - slug: where
    type: choice
    stem: Where does translation happen?
    options:
      - In a nuclear pore
      - In a vacuole
      - On a ribosome
      - On a chromosome
    answer: 3
    mistakes:
      - answer: 4
        name: Confuses transcription and translation
        feedback: One process makes RNA, and the other reads it.
    hints:
      - What reads the mRNA?
    solution: Ribosomes read mRNA and join amino acids.
  - slug: makes
    type: choice
    stem: What does transcription of a protein-coding gene make?
    options:
      - A new DNA helix
      - An amino acid
      - A strand of mRNA
      - A polypeptide
    answer: 3
    mistakes:
      - answer: 4
        name: Confuses transcription and translation
        feedback: One process makes RNA, and the other reads it.
    hints:
      - It is the first stage.
    solution: Transcription makes an RNA copy of the gene.
  - slug: steps
    type: ordering
    stem: Order the steps of protein synthesis.
    order:
      - The DNA strands separate
      - mRNA is built on the template
      - mRNA leaves the nucleus
      - Amino acids are joined
      - The finished chain is released
    hints:
      - Begin in the nucleus.
    solution: The gene opens and is transcribed. The mRNA leaves and is translated, and the chain is released.
  - slug: roles
    type: matching
    stem: Match each part to its role.
    pairs:
      - - RNA polymerase
        - Joins RNA nucleotides
      - - Ribosome
        - Joins amino acids
      - - AUG
        - Starts translation
      - - Stop codon
        - Ends translation
    hints:
      - Two are workers and two are signals.
    solution: RNA polymerase builds RNA. The ribosome builds the chain, from AUG to a stop codon.
