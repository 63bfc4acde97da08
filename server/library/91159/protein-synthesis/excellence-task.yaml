type: task
title: 'Task: making milk protein'
minutes: 12
text: Write a full answer, then mark it yourself against the guide.
questions:
  - slug: making-milk-protein
    type: written
    stem: A cow’s udder cells make large amounts of one milk protein. Discuss how transcription and translation make it both accurately and quickly.
    guide:
      - grade: Achieved
        criteria: Describes what each stage makes.
      - grade: Merit
        criteria: Explains how base pairing keeps the sequence right in each stage.
      - grade: Excellence
        criteria: Links both stages to a working protein, and explains how mRNA allows a high output.
    hints:
      - Deal with accuracy first, then speed.
    solution: |-
      RNA polymerase joins nucleotides that are complementary to the template strand, so the mRNA carries the gene’s exact message. At a ribosome, each codon pairs only with a complementary anticodon, whose tRNA carries a specific amino acid. Start and stop codons fix the frame and length. So the amino acids are in the right order, and the protein folds correctly.

      The gene is transcribed many times, and many ribosomes read each mRNA at once. Two copies of a gene can therefore supply a great deal of protein, while the DNA stays protected in the nucleus.
