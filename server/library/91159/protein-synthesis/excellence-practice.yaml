title: 'Practice: linking the two stages'
minutes: 8
ask: 5
questions:
  - slug: drug
    type: choice
    stem: After a drug is added, cells keep making normal mRNA, which reaches the cytoplasm. Polypeptide production stops at once. What is the likely target?
    options:
      - The promoters
      - The nuclear pores
      - The ribosomes
      - RNA polymerase
    answer: 3
    mistakes:
      - answer: 1
        name: Confuses transcription and translation
        feedback: One process makes RNA, and the other reads it.
      - answer: 4
        name: Confuses transcription and translation
        feedback: One process makes RNA, and the other reads it.
    hints:
      - Which steps still work?
    solution: Transcription and export work, so translation is blocked.
  - slug: error
    type: choice
    stem: Why is one transcription error usually less serious than a mutation in the gene?
    options:
      - The faulty mRNA is copied back into the gene
      - Other mRNA copies of the gene are still correct
      - Ribosomes correct any errors that they find in mRNA
      - An error in mRNA can never change an amino acid
    answer: 2
    hints:
      - How many messages does each affect?
    solution: The error affects one short-lived mRNA. A mutation affects every transcript of that allele.
  - slug: cells
    type: choice
    stem: A pancreas cell makes insulin, but a skin cell from the same person does not. What would you find in the skin cell?
    options:
      - The insulin gene, but almost none of its mRNA
      - Plenty of insulin mRNA, but no insulin gene
      - Neither the insulin gene nor any of its mRNA
      - The insulin gene, but a different genetic code
    answer: 1
    mistakes:
      - answer: 3
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
    hints:
      - Both cells came from one zygote.
    solution: Both have the gene, but the skin cell does not transcribe it.
  - slug: wrong-load
    type: choice
    stem: A tRNA that pairs with a cysteine codon is loaded with alanine by mistake. Ribosomes check only base pairing. What happens when it is used?
    options:
      - Every later amino acid is changed too
      - Alanine goes where cysteine should be
      - Cysteine goes where alanine should be
      - The codon changes to one for alanine
    answer: 2
    mistakes:
      - answer: 1
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
    hints:
      - The anticodon has not changed.
    solution: It still pairs with the cysteine codon, and delivers alanine there. The frame is unchanged.
  - slug: output
    type: number
    variables:
      m: { from: 10, to: 50, step: 10 }
      r: { from: 20, to: 90, step: 10 }
    stem: A cell makes <<m>> mRNA copies of a gene, and each is translated <<r>> times. A signal then doubles the number of copies and triples the times that each is translated. How many more polypeptides are made than before?
    answer: <<5 m r>>
    hints:
      - Find the output before and after.
    solution: 'Before: <<m r>>. After: <<2m>> × <<3r>> = <<6 m r>>. The stages multiply, giving **<<5 m r>>** more.'
  - slug: promoter
    type: choice
    stem: A gene’s promoter can no longer bind RNA polymerase. Its coding sequence is unchanged. What is made from this gene?
    options:
      - Normal mRNA but no protein
      - Normal protein but no mRNA
      - mRNA and a shortened protein
      - Neither mRNA nor protein
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses transcription and translation
        feedback: One process makes RNA, and the other reads it.
    hints:
      - Which stage begins at the promoter?
    solution: There is no transcription, so there is no mRNA to translate.
