title: 'Practice: judging a mutation'
minutes: 8
ask: 5
questions:
  - slug: stored
    type: choice
    stem: Flies preserved before an insecticide was invented carry an allele for resistance to it. What does this show?
    options:
      - The flies prepared for the insecticide
      - The insecticide caused the mutation
      - The allele must be a dominant one
      - The allele arose without the insecticide
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
      - answer: 3
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - Which came first?
    solution: The allele came first, so the insecticide did not cause it.
  - slug: cost
    type: choice
    stem: Flies that resist an insecticide lay fewer eggs than other flies. What is likely over many generations after spraying stops?
    options:
      - The resistance allele becomes rarer
      - Each fly loses its resistance allele
      - The resistance allele keeps spreading
      - The resistance allele becomes recessive
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks individuals adapt their genes
        feedback: An individual keeps the alleles that it was born with.
    hints:
      - Who now leaves more offspring?
    solution: The allele has a cost and no benefit, so it is passed on less often.
  - slug: persist
    type: choice
    stem: Two alleles each kill before breeding age whenever they show. One is dominant and one recessive. Which can be passed down for longer?
    options:
      - The dominant one, as it shows more often
      - Neither, as all who have them die
      - The recessive one, as carriers survive
      - The dominant one, as it is stronger
    answer: 3
    mistakes:
      - answer: 2
        name: Overlooks carriers
        feedback: A heterozygote has a recessive allele without showing it.
      - answer: 4
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - What happens to each heterozygote?
    solution: Everyone with the dominant allele dies before breeding. Carriers of the recessive one live and pass it on.
  - slug: cutting
    type: choice
    stem: A mutation gives one branch of an apple tree redder fruit. It is not in the cells that make gametes. How can a grower get more trees with it?
    options:
      - Grow cuttings from the roots
      - Grow cuttings from that branch
      - Sow seeds from that branch
      - Use pollen from that branch
    answer: 2
    mistakes:
      - answer: 3
        name: Thinks body cell changes are inherited
        feedback: Which cells actually go into making the offspring?
      - answer: 4
        name: Thinks body cell changes are inherited
        feedback: Which cells actually go into making the offspring?
    hints:
      - Which method uses the changed cells?
    solution: Cuttings grow from the mutated body cells. Seeds and pollen depend on gametes, which lack the change.
  - slug: fast
    type: choice
    stem: Why does a particular useful mutation usually appear sooner in bacteria than in a rare parrot?
    options:
      - Bacteria copy their DNA far more often
      - Bacteria sense which change is needed
      - Parrot mutations are always harmful
      - Parrot DNA is built from different bases
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
      - answer: 3
        name: Thinks all mutations are harmful
        feedback: The effect depends on the protein and on the environment.
    hints:
      - When do copying mistakes happen?
    solution: More individuals and more generations give more chances of a copying mistake.
  - slug: pale
    type: choice
    stem: A pale allele in a lizard is common on white sand but rare on dark rock. Birds hunt the lizards by sight. What is the best conclusion?
    options:
      - White sand makes the gene mutate to pale
      - It is dominant on sand but not on rock
      - Lizards on sand bleach their own alleles
      - Its value depends on the background
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
      - answer: 2
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
      - answer: 3
        name: Thinks individuals adapt their genes
        feedback: An individual keeps the alleles that it was born with.
    hints:
      - Where would a pale lizard be seen?
    solution: Pale lizards are hidden on sand and seen on rock, so they leave more offspring only on sand.
