title: 'Practice: what a phenotype can tell you'
minutes: 8
ask: 5
questions:
  - slug: certain
    type: choice
    stem: White wool (W) is dominant to black (w). Whose genotype can you know from its colour alone?
    options:
      - Neither a black nor a white sheep
      - A black sheep only
      - A white sheep only
      - Both a black and a white sheep
    answer: 2
    mistakes:
      - answer: 3
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
      - answer: 4
        name: Overlooks carriers
        feedback: A heterozygote has a recessive allele without showing it.
    hints:
      - List the genotypes for each colour.
    solution: Black must be ww. White could be WW or Ww.
  - slug: garden
    type: choice
    stem: Seeds from tall and short mānuka populations are grown in one garden. Both groups reach the same height. What best explains the difference in the wild?
    options:
      - The garden changed the alleles in the seeds
      - The allele for tallness is the dominant one
      - The two wild sites have different conditions
      - The populations have different height alleles
    answer: 3
    mistakes:
      - answer: 1
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
    hints:
      - What was made the same?
    solution: The difference vanished in a shared environment, so it was mainly environmental.
  - slug: range
    type: choice
    stem: Fleece mass in a flock varies smoothly from 3 kg to 6 kg. What is the best explanation?
    options:
      - Each sheep changes its alleles as it eats
      - Many genes and the environment affect it
      - One gene with two alleles controls it alone
      - Each sheep has a different set of genes
    answer: 2
    mistakes:
      - answer: 1
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
      - answer: 4
        name: Confuses genes and alleles
        feedback: Separate the section of DNA from the versions that it comes in.
    hints:
      - How many groups could one gene alone give?
    solution: Small effects of many genes, with diet and health, add up to a continuous range.
  - slug: enzyme-level
    type: choice
    stem: RR plants make 100 units of an enzyme, Rr make 50 and rr make none. Flowers are fully red with 30 units or more, and white with none. What follows?
    options:
      - R is dominant, as one copy makes enough
      - r is dominant, as it lowers the enzyme level
      - Rr flowers are pink, as they make half
      - Rr flowers are white, as they carry r
    answer: 1
    hints:
      - Compare 50 with the amount needed.
    solution: Rr makes more than 30 units, so it looks like RR. That makes R dominant for colour.
  - slug: same-protein
    type: choice
    stem: Two alleles differ by one base but code for identical proteins, in equal amounts. What should you predict?
    options:
      - The same phenotype, and no test can tell them apart
      - Different phenotypes, because the base orders differ
      - Different phenotypes, because one must be dominant
      - The same phenotype, but a DNA test can tell them apart
    answer: 4
    mistakes:
      - answer: 2
        name: Confuses genotype and phenotype
        feedback: One word is for the alleles carried, and the other for the characteristic that results.
    hints:
      - What links a gene to a phenotype?
    solution: Identical proteins do the same job. The base orders still differ, and sequencing shows this.
  - slug: fair-test
    type: choice
    stem: Which test best shows whether soil affects leaf size in kūmara?
    options:
      - Cuttings of one plant, grown in different soils
      - Cuttings of different plants, grown in one soil
      - Different varieties, each grown in its own soil
      - Cuttings of one plant, all grown in one soil
    answer: 1
    mistakes:
      - answer: 3
        name: Treats limited evidence as proof
        feedback: Could anything else give the same result?
    hints:
      - Change only the factor you are testing.
    solution: Cuttings of one plant share a genotype, so a difference can be put down to the soil.
