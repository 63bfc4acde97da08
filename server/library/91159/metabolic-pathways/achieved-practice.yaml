title: 'Practice: genes, enzymes and pathways'
minutes: 8
ask: 5
questions:
  - slug: define
    type: choice
    stem: What is a metabolic pathway?
    options:
      - A series of linked, enzyme-controlled reactions
      - A series of genes that turn into one another
      - The route that mRNA takes to reach a ribosome
      - The order of the amino acids in one enzyme
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses a gene with its enzyme
        feedback: A gene holds instructions. Which molecule does the work?
    hints:
      - Each product is used in the next step.
    solution: It is a chain of reactions, each catalysed by an enzyme.
  - slug: builds
    type: text
    variables:
      row:
        oneOf:
          - { n: 1, ans: P, bad: Q }
          - { n: 2, ans: Q, bad: R }
          - { n: 3, ans: R, bad: S }
    stem: A pathway runs P → Q → R → S. Enzymes 1, 2 and 3 catalyse the three steps in order. Enzyme <<n>> does not work. Which substance builds up just before the block? Type its letter.
    answer: <<ans>>
    mistakes:
      - answer: <<bad>>
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
    hints:
      - Find that enzyme’s substrate.
    solution: Enzyme <<n>> acts on **<<ans>>**, which can no longer be changed.
  - slug: parts
    type: matching
    stem: Match each term to its meaning.
    pairs:
      - - Precursor
        - The starting substance
      - - Intermediate
        - Made in one step and used in the next
      - - End product
        - The final substance
      - - Enzyme
        - The catalyst for a step
    hints:
      - Follow a pathway from start to end.
    solution: Enzymes change the precursor, through intermediates, into the end product.
  - slug: gene-role
    type: choice
    stem: How does a gene control a step in a pathway?
    options:
      - It becomes the substrate
      - It binds to the product
      - It codes for the enzyme
      - It acts as the catalyst
    answer: 3
    mistakes:
      - answer: 4
        name: Confuses a gene with its enzyme
        feedback: A gene holds instructions. Which molecule does the work?
    hints:
      - What do genes code for?
    solution: The gene is expressed to make the enzyme for that step.
  - slug: steps
    type: number
    variables:
      n: { from: 2, to: 9 }
    stem: An unbranched pathway has a precursor, <<n>> intermediates and an end product. Each step has its own enzyme. How many enzymes are there?
    answer: <<n+1>>
    hints:
      - Draw it, and count the arrows.
    solution: There are <<n+2>> substances, with **<<n+1>>** steps between them.
  - slug: specific
    type: choice
    stem: Why does each step need a different enzyme?
    options:
      - Each enzyme turns into the next substrate
      - Each gene can be transcribed only once
      - Each active site fits a particular substrate
      - Each enzyme is used up after one reaction
    answer: 3
    hints:
      - Think about shape.
    solution: The substrates have different shapes, so they need different active sites.
