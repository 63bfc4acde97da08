title: 'Practice: selection and chance'
minutes: 8
ask: 5
questions:
  - slug: selection
    type: ordering
    stem: Order the steps of natural selection in a weed.
    order:
      - A few weeds have a resistance allele before any spraying
      - Spray kills most of the other weeds
      - The survivors make seeds
      - The next generation has more resistant weeds
    hints:
      - Variation comes first.
    solution: The allele exists, the spray selects, the survivors breed and the allele spreads.
  - slug: founders
    type: choice
    stem: Eight robins start a population on an island. Why is it less varied than the mainland one?
    options:
      - Island life stops mutation from happening
      - They carried only the dominant alleles
      - They carried only a sample of the alleles
      - They dropped alleles that they did not need
    answer: 3
    mistakes:
      - answer: 2
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
      - answer: 4
        name: Thinks individuals adapt their genes
        feedback: An individual keeps the alleles that it was born with.
    hints:
      - How many copies of a gene can eight birds hold?
    solution: Eight birds hold at most 16 copies of a gene, so many alleles were left behind.
  - slug: inbreeding
    type: choice
    stem: Why are recessive disorders more common when relatives mate?
    options:
      - Mating with a relative causes new mutations
      - Recessive alleles become dominant in families
      - Relatives pass on extra sets of chromosomes
      - Both may carry the same allele from an ancestor
    answer: 4
    mistakes:
      - answer: 2
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - What does an affected offspring need?
    solution: Relatives are more likely to carry the same recessive allele, so more young are homozygous.
  - slug: after
    type: number
    variables:
      b: { from: 8, to: 24 }
      a: 50 - b
      c: { from: 3, to: 12 }
    stem: An island has <<a>> AA, <<b>> Aa and <<c>> aa snails. A predator eats all the aa snails and no others. What percentage of the survivors’ alleles are a?
    answer: <<b>>
    mistakes:
      - answer: <<2b>>
        name: Counts one allele for each individual
        feedback: How many copies of the gene does each individual carry?
    unit: '%'
    hints:
      - Count the survivors, then their alleles.
    solution: The 50 survivors have 100 alleles. Each Aa snail has one a, giving **<<b>>%**.
  - slug: closest
    type: choice
    stem: |-
      Three skink populations have these sequences at one marker.

      | Population | Sequence |
      | --- | --- |
      | North | ATGCCATA |
      | South | ATGCCGTA |
      | Island | TTGACGTC |

      Which seem most closely related?
    options:
      - South and Island
      - All are equally related
      - North and South
      - North and Island
    answer: 3
    hints:
      - Count the differences for each pair.
    solution: North and South differ at 1 base. Island differs from South at 3 and from North at 4.
  - slug: drift
    type: choice
    stem: Why does chance change allele frequencies more in a small population of birds?
    options:
      - Each bird holds a larger share of the gene pool
      - Each bird mutates more often when numbers are low
      - Each bird passes on only its recessive alleles
      - Each bird makes gametes without using meiosis
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - Compare one death in 10 with one in 1000.
    solution: One death or failed nest removes a large share of the alleles when numbers are low.
