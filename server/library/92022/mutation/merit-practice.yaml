title: 'Practice: which mutations are inherited'
minutes: 8
ask: 5
questions:
  - slug: which-cell
    type: choice
    stem: A mutation in which cell of a ram could be inherited by a lamb?
    options:
      - A skin cell
      - A muscle cell
      - A liver cell
      - A sperm cell
    answer: 4
    mistakes:
      - answer: 1
        name: Thinks body cell changes are inherited
        feedback: Which cells actually go into making the offspring?
      - answer: 2
        name: Thinks body cell changes are inherited
        feedback: Which cells actually go into making the offspring?
    hints:
      - Which cell helps to form the zygote?
    solution: Only the sperm carries DNA from the ram to the lamb.
  - slug: pass-on
    type: ordering
    stem: Order the steps by which a new allele reaches the body cells of a chick.
    order:
      - A base changes in a cell that makes eggs
      - An egg with the new allele forms
      - The egg is fertilised
      - The zygote divides many times
    hints:
      - Start in the mother.
    solution: The mutation enters an egg, then a zygote, and is copied at each division.
  - slug: patch
    type: choice
    stem: A brown dog has one patch of black fur, caused by a mutation. The rest of its cells lack the mutation. Where did it occur?
    options:
      - In the egg that formed the dog
      - In every cell of both of its parents
      - In one body cell as the dog developed
      - In the sperm that formed the dog
    answer: 3
    hints:
      - Which cells get copies of a mutation?
    solution: Only descendants of one body cell have it. A mutation in the egg or sperm would be throughout the dog.
  - slug: hidden
    type: choice
    stem: A chick inherits a new recessive allele from one parent. Why does it look normal?
    options:
      - The new allele stayed in the eggshell
      - Its other allele makes a working protein
      - Its body repairs alleles that it does not need
      - The new allele is only in its gametes
    answer: 2
    mistakes:
      - answer: 3
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - It has two copies of the gene.
    solution: It is heterozygous, and the dominant allele supplies the working protein.
  - slug: how-white
    type: choice
    stem: How could a substitution turn a red-flowered line of plants white?
    options:
      - It lets the plants choose a more useful colour
      - It changes the shape of a pigment-making enzyme
      - It turns a red base in the DNA into a white base
      - It removes a whole chromosome from the cells
    answer: 2
    mistakes:
      - answer: 1
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - What does a gene code for?
    solution: A changed base can change an amino acid, so the enzyme is misshapen and makes no pigment.
  - slug: rate
    type: number
    variables:
      k: { from: 100000, to: 500000, step: 100000 }
      m: { from: 4, to: 9 }
      t: { from: 3, to: 12 }
      n: k m
    stem: A gene mutates in 1 of every <<k>> sperm. On average, a ram makes <<n>> sperm in a minute. How many sperm with a new mutation in this gene are expected in <<t>> minutes?
    answer: <<m t>>
    hints:
      - Find the number for one minute first.
    solution: Each minute gives <<n>> ÷ <<k>> = <<m>>. In <<t>> minutes that is **<<m t>>**.
