type: paper
title: Practice paper
minutes: 45
questions:
  - slug: paper-dna
    grade: achieved
    schedule: Identifies a feature of DNA that RNA lacks.
    type: choice
    stem: Which is found in DNA but not in mRNA?
    options:
      - Phosphate
      - Guanine
      - Uracil
      - Deoxyribose
    answer: 4
    mistakes:
      - answer: 3
        name: Puts thymine in RNA
        feedback: Check which four bases RNA uses.
    hints:
      - Compare the sugars and bases.
    solution: DNA has deoxyribose, and RNA has ribose.
  - slug: paper-transcribe
    grade: achieved
    schedule: Transcribes a template strand by base pairing.
    type: text
    variables:
      row:
        oneOf:
          - { seq: ACGTAG, ans: UGCAUC }
          - { seq: GCAATC, ans: CGUUAG }
          - { seq: TTAGCA, ans: AAUCGU }
          - { seq: CAGATG, ans: GUCUAC }
    stem: A template strand reads <<seq>>. Type the mRNA that pairs with it, from left to right, with no spaces.
    answer: <<ans>>
    hints:
      - RNA has no T.
    solution: Pairing each base gives **<<ans>>**.
  - slug: paper-nonsense
    grade: achieved
    schedule: Names a mutation from its effect on a codon.
    type: choice
    stem: A mutation changes the codon AAG (lysine) to UAG (stop). What kind is it?
    options:
      - Missense
      - Silent
      - Frameshift
      - Nonsense
    answer: 4
    mistakes:
      - answer: 3
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
    hints:
      - Look at the new meaning.
    solution: A substitution that makes a stop codon is a nonsense mutation.
  - slug: paper-substrate
    grade: achieved
    schedule: Identifies the substrate of a step in a pathway.
    type: choice
    stem: A pathway runs P → Q → R → S. Enzymes 1, 2 and 3 catalyse the three steps in order. What is R?
    options:
      - The substrate of enzyme 2 and product of enzyme 3
      - The product of enzyme 1 and substrate of enzyme 2
      - The substrate of enzyme 1 and product of enzyme 2
      - The product of enzyme 2 and substrate of enzyme 3
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
    hints:
      - Label the arrows.
    solution: Enzyme 2 makes R, and enzyme 3 uses it.
  - slug: paper-leaves
    grade: achieved
    schedule: Recognises an environmental effect on phenotype.
    type: choice
    stem: On one tree, shaded leaves are broader than sunlit leaves. What differs between them to cause this?
    options:
      - Their chromosome number
      - Their environment
      - Their alleles
      - Their genetic code
    answer: 2
    mistakes:
      - answer: 3
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
    hints:
      - They all grew from one seed.
    solution: The leaves share a genotype, but get different amounts of light.
  - slug: paper-bases
    grade: merit
    schedule: Links the length of a polypeptide to its codons, including the stop.
    type: number
    variables:
      n: { from: 50, to: 250 }
    stem: A polypeptide has <<n>> amino acids, including its first methionine. How many mRNA bases code for it, including the stop codon?
    answer: <<3n+3>>
    mistakes:
      - answer: <<3n>>
        name: Counts a stop codon as an amino acid
        feedback: Does every codon bring an amino acid?
    hints:
      - Count the codons first.
    solution: There are <<n+1>> codons, so **<<3n+3>>** bases.
  - slug: paper-anticodon
    grade: merit
    schedule: Works from a coding strand to an anticodon.
    type: choice
    stem: A coding strand triplet is GAT. Which anticodon pairs with its codon, base for base?
    options:
      - GAT
      - CUA
      - GAU
      - CTA
    answer: 2
    mistakes:
      - answer: 3
        name: Confuses codons and anticodons
        feedback: Check which molecule carries these three bases.
      - answer: 4
        name: Puts thymine in RNA
        feedback: Check which four bases RNA uses.
    hints:
      - Find the codon first.
    solution: The codon is GAU, which pairs with CUA.
  - slug: paper-frame
    grade: merit
    schedule: Explains why a frameshift has a larger effect than a deletion that keeps the frame.
    type: choice
    stem: Why is deleting four bases early in a gene usually worse than deleting six?
    options:
      - Six is always silent, as the code is redundant
      - Four shifts the reading frame, but six does not
      - Six shifts the reading frame, but four does not
      - Four removes more amino acids than six would
    answer: 2
    mistakes:
      - answer: 1
        name: Misreads redundancy
        feedback: Can one codon mean two things, or can two codons mean one thing?
      - answer: 3
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
      - answer: 4
        name: Forgets that a codon has three bases
        feedback: How many bases code for one amino acid?
    hints:
      - Divide each by three.
    solution: Six bases is two codons. Four regroups all the later bases.
  - slug: paper-copper
    grade: merit
    schedule: Explains how a missing cofactor changes a phenotype.
    type: choice
    stem: A pigment enzyme needs copper to work. Why does a black sheep grow pale wool on copper-poor pasture?
    options:
      - The pigment gene mutates when copper is low
      - The black allele is replaced by a white allele
      - The gene cannot catalyse its step without copper
      - The enzyme is less active, so less pigment forms
    answer: 4
    mistakes:
      - answer: 1
        name: Treats every environmental effect as a mutation
        feedback: Is there any evidence that the base sequence changed?
      - answer: 2
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
      - answer: 3
        name: Confuses a gene with its enzyme
        feedback: A gene holds instructions. Which molecule does the work?
    hints:
      - What needs the copper?
    solution: Without its cofactor the enzyme makes little pigment. The genotype is unchanged.
  - slug: paper-block
    grade: excellence
    schedule: Locates a block in a pathway from growth evidence.
    type: choice
    stem: A pathway runs P → Q → R → S. Enzymes 1, 2 and 3 catalyse the three steps in order. A mould needs S. A mutant with one faulty enzyme grows if given R, but not if given P. It releases a substance that lets a mutant lacking enzyme 1 grow. Which is its faulty enzyme?
    options:
      - Enzyme 3, so it releases R
      - Enzyme 2, so it releases R
      - Enzyme 2, so it releases Q
      - Enzyme 1, so it releases P
    answer: 3
    mistakes:
      - answer: 2
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
      - answer: 4
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
    hints:
      - Use each result to rule out one enzyme.
    solution: Growth on R shows that enzyme 3 works. P would not rescue the other mutant, so it must release Q. Enzyme 2 is faulty.
  - slug: paper-infer
    grade: excellence
    schedule: Infers a mutation from mRNA and protein evidence.
    type: choice
    stem: An allele makes mRNA with exactly the normal number of bases, but its polypeptide is half the normal length. Which single mutation fits?
    options:
      - An insertion that shifts the reading frame
      - A substitution that makes a stop codon
      - A deletion of half of the coding sequence
      - A substitution that disables the promoter
    answer: 2
    mistakes:
      - answer: 4
        name: Confuses transcription and translation
        feedback: One process makes RNA, and the other reads it.
    hints:
      - What does the mRNA length rule out?
    solution: No bases were gained or lost, and transcription works. A nonsense substitution ends translation early.
  - slug: paper-discuss
    grade: excellence
    schedule: Links a mutation, protein synthesis, a pathway and diet to a phenotype.
    type: written
    stem: An enzyme changes substance M, from food, into a harmless product. High levels of M damage the liver. Two children are homozygous for a one-base insertion early in the enzyme’s gene. Only one has liver damage. Discuss why.
    guide:
      - grade: Achieved
        criteria: Identifies a frameshift, or states that M builds up.
      - grade: Merit
        criteria: Explains how the insertion leads to a faulty enzyme and a blocked step.
      - grade: Excellence
        criteria: Links the mutation, the block and a difference in diet to the two phenotypes, with the genotype unchanged.
    hints:
      - Explain what they share, then what could differ.
    solution: |-
      The extra base is transcribed into mRNA and shifts the reading frame. Different tRNAs pair with the later codons, so the amino acid sequence changes and no active site forms. With two such alleles, neither child can break down M.

      M comes from food. A child who eats a lot of it has a build-up and liver damage. A child who eats little stays below the harmful level. Diet does not change the gene, but it decides whether this genotype causes harm.
