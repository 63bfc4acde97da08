title: 'Practice: managing variation'
minutes: 8
ask: 5
questions:
  - slug: recover
    type: choice
    stem: A bird population fell to 10, then grew to 2000 in 40 years, with no migration. What is its variation likely to be now?
    options:
      - Higher, as the birds needed new alleles
      - Still low, as all descend from ten birds
      - Fully restored, as the numbers are high
      - Fully restored, as meiosis makes alleles
    answer: 2
    mistakes:
      - answer: 1
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
      - answer: 4
        name: Thinks shuffling makes new alleles
        feedback: Does this process make a new version of a gene, or only move existing ones?
    hints:
      - Where could new alleles have come from?
    solution: Breeding copies the survivors’ alleles, and 40 years allows few mutations.
  - slug: source
    type: choice
    stem: An inbred lizard population has only marker alleles 1 and 2. Which healthy population would add the most variation?
    options:
      - 900 lizards with alleles 1 and 2
      - 500 lizards with alleles 1, 2 and 3
      - 200 lizards with alleles 2 and 4
      - 80 lizards with alleles 3, 4 and 5
    answer: 4
    hints:
      - Count only the alleles that would be new.
    solution: Alleles 3, 4 and 5 are all new. The other groups add one at most.
  - slug: which-process
    type: choice
    stem: An allele rises in all 12 large populations where a disease is present, and in none of 12 without it. What is the best explanation?
    options:
      - Dominance, as dominant alleles always spread
      - Selection, as the rise follows the disease
      - Drift, as the rise happened many times
      - Mutation, as the disease creates the allele
    answer: 2
    mistakes:
      - answer: 1
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
      - answer: 4
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - Would chance give the same result every time?
    solution: Drift has no set direction. A repeated rise only with disease points to selection.
  - slug: success
    type: choice
    stem: Birds are moved to an inbred island population. What is the best evidence that its gene pool has gained lasting variation?
    options:
      - The island has more birds than it had before
      - The newcomers have gained weight since arriving
      - Later chicks carry alleles unique to the newcomers
      - The newcomers are still alive after their first year
    answer: 3
    mistakes:
      - answer: 4
        name: Treats limited evidence as proof
        feedback: Could anything else give the same result?
    hints:
      - What must happen for an allele to stay?
    solution: Those alleles in later chicks show that the newcomers bred.
  - slug: hidden-share
    type: number
    variables:
      a: { from: 2, to: 5 }
      b: { from: 20, to: 48, step: 2 }
    stem: A flock has <<a>> affected (aa) sheep and <<b>> carriers (Aa). A farmer removes every affected sheep. What fraction of the flock’s a alleles remain? Give a fraction.
    answer: <<b/(b+2a)>>
    mistakes:
      - answer: <<b/(b+a)>>
        name: Counts one allele for each individual
        feedback: How many copies of the gene does each individual carry?
    hints:
      - Count the a alleles before and after.
    solution: There were <<b+2a>> copies, and the carriers keep <<b>>. So $<<b/(b+2a)>>$ remain. Removing affected animals does little to a rare recessive allele.
  - slug: one-male
    type: choice
    stem: One male fathers most of the chicks in a small population. Why might workers limit his breeding?
    options:
      - His alleles would all become dominant
      - His chicks would have more chromosomes
      - His alleles would wear out with use
      - Many future mates would be half-siblings
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - Think two generations ahead.
    solution: His chicks would be related, which raises inbreeding. Other males’ alleles could also be lost.
