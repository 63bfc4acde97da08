title: 'Practice: getting the sequence right'
minutes: 8
ask: 5
questions:
  - slug: from-template
    type: text
    variables:
      row:
        oneOf:
          - { seq: CGA, codon: GCU, ans: Ala, long: alanine }
          - { seq: TTT, codon: AAA, ans: Lys, long: lysine }
          - { seq: AAA, codon: UUU, ans: Phe, long: phenylalanine }
          - { seq: GCT, codon: CGA, ans: Arg, long: arginine }
          - { seq: GGA, codon: CCU, ans: Pro, long: proline }
          - { seq: CCT, codon: GGA, ans: Gly, long: glycine }
    stem: |
      A DNA template triplet is <<seq>>. Which amino acid does it code for? Type its three-letter name.

      | mRNA codon | Amino acid |
      | --- | --- |
      | GCU | Ala |
      | AAA | Lys |
      | UUU | Phe |
      | CGA | Arg |
      | CCU | Pro |
      | GGA | Gly |
    answer: <<ans>>
    alsoAccept:
      - <<long>>
    hints:
      - Find the mRNA codon first.
    solution: <<seq>> pairs with the codon <<codon>>, which codes for **<<ans>>**.
  - slug: from-coding
    type: text
    variables:
      row:
        oneOf:
          - { seq: ATGCCT, ans: AUGCCU, bad: UACGGA }
          - { seq: GTTACG, ans: GUUACG, bad: CAAUGC }
          - { seq: CATGGT, ans: CAUGGU, bad: GUACCA }
          - { seq: TCAGAT, ans: UCAGAU, bad: AGUCUA }
          - { seq: ACTTGC, ans: ACUUGC, bad: UGAACG }
    stem: A DNA coding strand reads <<seq>>. Type the mRNA from left to right, with no spaces.
    answer: <<ans>>
    mistakes:
      - answer: <<bad>>
        name: Confuses the template and coding strands
        feedback: One DNA strand pairs with the mRNA. The other matches it.
      - answer: <<seq>>
        name: Puts thymine in RNA
        feedback: Check which four bases RNA uses.
    hints:
      - Find the template, then pair with that.
    solution: 'The mRNA matches the coding strand, with U for T: **<<ans>>**.'
  - slug: from-anticodon
    type: choice
    stem: |
      A tRNA has the anticodon AAA. Which amino acid does it carry?

      | mRNA codon | Amino acid |
      | --- | --- |
      | GCU | Ala |
      | AAA | Lys |
      | UUU | Phe |
      | CGA | Arg |
      | CCU | Pro |
      | GGA | Gly |
    options:
      - Gly
      - Pro
      - Phe
      - Lys
    answer: 3
    mistakes:
      - answer: 4
        name: Confuses codons and anticodons
        feedback: Check which molecule carries these three bases.
    hints:
      - Which codon does it pair with?
    solution: AAA pairs with the codon UUU, which codes for Phe.
  - slug: accuracy
    type: choice
    stem: How does tRNA put amino acids in the right order?
    options:
      - Its codon pairs with a triplet in the nucleus
      - Its amino acid pairs with a base of the mRNA
      - Its bases are changed into the right amino acid
      - Its anticodon pairs with a complementary codon
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses codons and anticodons
        feedback: Check which molecule carries these three bases.
    hints:
      - Which part touches the mRNA?
    solution: Only the complementary anticodon fits, and that tRNA carries one specific amino acid.
  - slug: start
    type: choice
    stem: Why must translation begin at exactly the right base?
    options:
      - It tells RNA polymerase where to bind
      - It decides which strand is the template
      - It lets the mRNA pass out of the nucleus
      - It sets how the bases are grouped in threes
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses transcription and translation
        feedback: One process makes RNA, and the other reads it.
      - answer: 2
        name: Confuses transcription and translation
        feedback: One process makes RNA, and the other reads it.
    hints:
      - Try reading a sequence from its second base.
    solution: Starting one base late would change the grouping of every codon.
  - slug: introns
    type: number
    variables:
      n: { from: 80, to: 200, step: 10 }
      k: { from: 300, to: 900, step: 100 }
      u: { from: 60, to: 150, step: 10 }
      t: 3n + k + u
    stem: A new RNA has <<t>> bases. Introns totalling <<k>> bases are removed. Of the rest, <<u>> bases lie before the start codon or after the stop codon. How many amino acids are joined, including the first methionine?
    answer: <<n-1>>
    mistakes:
      - answer: <<n>>
        name: Counts a stop codon as an amino acid
        feedback: Does every codon bring an amino acid?
    hints:
      - Find how many bases run from the start codon to the end of the stop codon.
    solution: <<t>> − <<k>> − <<u>> = <<3n>> bases, or <<n>> codons. One is the stop, leaving **<<n-1>>**.
