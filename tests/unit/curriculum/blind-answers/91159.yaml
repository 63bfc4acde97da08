# Model-labelled: worked out from the prompts alone, and then settled against the keys.
91159/nucleic-acids/achieved-practice/nucleotide: [A, B, C]
91159/nucleic-acids/achieved-practice/rna-base: 'uracil'
91159/nucleic-acids/achieved-practice/jobs: [D, C, A, B]
91159/nucleic-acids/achieved-practice/codons: '85'
91159/nucleic-acids/achieved-practice/partner: 'ATGCCT'
91159/nucleic-acids/achieved-practice/rna: C
91159/nucleic-acids/merit-practice/share: '32'
91159/nucleic-acids/merit-practice/length: '173'
91159/nucleic-acids/merit-practice/redundant: A
91159/nucleic-acids/merit-practice/weak: A
91159/nucleic-acids/merit-practice/short-lived: B
91159/nucleic-acids/merit-practice/shape: [D, A, B, E, C]
91159/nucleic-acids/excellence-practice/sequences: '192'
91159/nucleic-acids/excellence-practice/imagined: '2'
91159/nucleic-acids/excellence-practice/virus: D
91159/nucleic-acids/excellence-practice/jellyfish: C
91159/nucleic-acids/excellence-practice/identical: B
91159/nucleic-acids/excellence-practice/same-parts: B
91159/nucleic-acids/excellence-task/two-nucleic-acids: 'DNA is a long, stable double helix that stores the code in the nucleus; mRNA is a short, single-stranded, short-lived copy that reaches ribosomes. Both are needed to protect the original while making many controllable copies.'
91159/protein-synthesis/achieved-practice/transcribe: 'GGUAUC'
91159/protein-synthesis/achieved-practice/anticodon: 'UAC'
91159/protein-synthesis/achieved-practice/where: A
91159/protein-synthesis/achieved-practice/makes: D
91159/protein-synthesis/achieved-practice/steps: [E, A, C, B, D]
91159/protein-synthesis/achieved-practice/roles: [D, A, B, C]
91159/protein-synthesis/merit-practice/from-template: 'Pro'
91159/protein-synthesis/merit-practice/from-coding: 'ACUUGC'
91159/protein-synthesis/merit-practice/from-anticodon: B
91159/protein-synthesis/merit-practice/accuracy: D
91159/protein-synthesis/merit-practice/start: C
91159/protein-synthesis/merit-practice/introns: '109'
91159/protein-synthesis/excellence-practice/drug: A
91159/protein-synthesis/excellence-practice/error: B
91159/protein-synthesis/excellence-practice/cells: A
91159/protein-synthesis/excellence-practice/wrong-load: B
91159/protein-synthesis/excellence-practice/output: '2500'
91159/protein-synthesis/excellence-practice/promoter: B
91159/protein-synthesis/excellence-task/making-milk-protein: 'Complementary pairing of template with mRNA and codon with anticodon, with start and stop codons, gives accuracy. Many mRNA copies, each read by many ribosomes with reused tRNA, give speed.'
91159/mutations/achieved-practice/types: [D, B, A, C]
91159/mutations/achieved-practice/classify: 'silent'
91159/mutations/achieved-practice/spot: B
91159/mutations/achieved-practice/shift: C
91159/mutations/achieved-practice/mutagen: D
91159/mutations/achieved-practice/position: '5'
91159/mutations/merit-practice/nonsense: '349'
91159/mutations/merit-practice/in-frame: '197'
91159/mutations/merit-practice/silent: D
91159/mutations/merit-practice/trace: A
91159/mutations/merit-practice/chain: [C, B, E, A, D]
91159/mutations/merit-practice/many: C
91159/mutations/excellence-practice/worst: B
91159/mutations/excellence-practice/restore: C
91159/mutations/excellence-practice/infer: C
91159/mutations/excellence-practice/tail: D
91159/mutations/excellence-practice/frame: '2'
91159/mutations/excellence-practice/carrier: B
91159/mutations/excellence-task/three-alleles: "Allele 1 is silent, so moths are dark. Allele 2 shifts the frame and ruins the enzyme, so they are pale; allele 3 loses one amino acid in frame, so its effect depends on that amino acid's role."
91159/metabolic-pathways/achieved-practice/define: D
91159/metabolic-pathways/achieved-practice/builds: 'P'
91159/metabolic-pathways/achieved-practice/parts: [A, D, B, C]
91159/metabolic-pathways/achieved-practice/gene-role: B
91159/metabolic-pathways/achieved-practice/steps: '9'
91159/metabolic-pathways/achieved-practice/specific: B
91159/metabolic-pathways/merit-practice/colour: 'yellow'
91159/metabolic-pathways/merit-practice/no-substrate: A
91159/metabolic-pathways/merit-practice/diet: B
91159/metabolic-pathways/merit-practice/recessive: C
91159/metabolic-pathways/merit-practice/bypass: [B, C]
91159/metabolic-pathways/merit-practice/cross: '55'
91159/metabolic-pathways/excellence-practice/order: C
91159/metabolic-pathways/excellence-practice/double: D
91159/metabolic-pathways/excellence-practice/complement: B
91159/metabolic-pathways/excellence-practice/branch: A
91159/metabolic-pathways/excellence-practice/ratio: '180'
91159/metabolic-pathways/excellence-practice/treatment: A
91159/metabolic-pathways/excellence-task/two-white-flowers: 'aaBB cannot make Q and AAbb cannot convert it. Supplying Q turns only aaBB purple; the AaBb offspring have both enzymes and are purple.'
91159/environment-and-phenotype/achieved-practice/cuttings: A
91159/environment-and-phenotype/achieved-practice/equation: C
91159/environment-and-phenotype/achieved-practice/factors: [D, A, C, B]
91159/environment-and-phenotype/achieved-practice/mutagen: A
91159/environment-and-phenotype/achieved-practice/internal: D
91159/environment-and-phenotype/achieved-practice/plasticity: A
91159/environment-and-phenotype/merit-practice/ears: C
91159/environment-and-phenotype/merit-practice/light: [A, C, B, D]
91159/environment-and-phenotype/merit-practice/nitrogen: B
91159/environment-and-phenotype/merit-practice/inherit: B
91159/environment-and-phenotype/merit-practice/flamingo: A
91159/environment-and-phenotype/merit-practice/expression: '1800'
91159/environment-and-phenotype/excellence-practice/interaction: D
91159/environment-and-phenotype/excellence-practice/confounded: C
91159/environment-and-phenotype/excellence-practice/reverse: D
91159/environment-and-phenotype/excellence-practice/level: D
91159/environment-and-phenotype/excellence-practice/twins: B
91159/environment-and-phenotype/excellence-practice/ceiling: B
91159/environment-and-phenotype/excellence-task/dark-ears: "The enzyme holds its shape only in cool ears, so pigment forms there; the albino has no working enzyme at any temperature. Cold darkens more of the first rabbit's new fur and leaves the albino white."
91159/environment-and-phenotype/practice-paper/paper-dna: C
91159/environment-and-phenotype/practice-paper/paper-transcribe: 'AAUCGU'
91159/environment-and-phenotype/practice-paper/paper-nonsense: B
91159/environment-and-phenotype/practice-paper/paper-substrate: B
91159/environment-and-phenotype/practice-paper/paper-leaves: A
91159/environment-and-phenotype/practice-paper/paper-bases: '216'
91159/environment-and-phenotype/practice-paper/paper-anticodon: D
91159/environment-and-phenotype/practice-paper/paper-frame: D
91159/environment-and-phenotype/practice-paper/paper-copper: A
91159/environment-and-phenotype/practice-paper/paper-block: B
91159/environment-and-phenotype/practice-paper/paper-infer: B
91159/environment-and-phenotype/practice-paper/paper-discuss: 'The frameshift leaves both children with no working enzyme. M builds up and damages the liver only in the child who eats much of it, so phenotype depends on genotype and diet.'
