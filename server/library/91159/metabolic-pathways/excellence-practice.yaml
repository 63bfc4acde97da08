title: 'Practice: working out a pathway'
minutes: 8
ask: 5
questions:
  - slug: order
    type: choice
    variables:
      row:
        oneOf:
          - { x: K, y: J, z: L }
          - { x: L, y: K, z: J }
          - { x: J, y: L, z: K }
          - { x: W, y: U, z: V }
          - { x: V, y: W, z: U }
    stem: Mutant moulds each lack one enzyme of an unbranched pathway. Mutant 1 grows if given <<x>>, <<y>> or <<z>>. Mutant 2 grows only if given <<y>> or <<z>>. Mutant 3 grows only if given <<z>>. What is the order?
    options:
      - <<x>> → <<y>> → <<z>>
      - <<z>> → <<y>> → <<x>>
      - <<y>> → <<x>> → <<z>>
      - <<x>> → <<z>> → <<y>>
    answer: 1
    mistakes:
      - answer: 2
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
    hints:
      - A substance helps only if it is after the block.
    solution: <<z>> rescues all three, so it is last. <<x>> rescues only one, so it is first.
  - slug: double
    type: choice
    stem: A pathway runs P → Q → R → S. Enzymes 1, 2 and 3 catalyse the three steps in order. A cell has no working enzyme 2 or enzyme 3. It has a steady supply of P. What happens?
    options:
      - R builds up, and no Q is made
      - Both Q and R build up together
      - S builds up, and no R is made
      - Q builds up, and no R is made
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
      - answer: 3
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
    hints:
      - Which block is reached first?
    solution: Q is made but not changed. No R is made, so the later block has no further effect.
  - slug: complement
    type: choice
    stem: Two pure-breeding white plants are crossed, and all their offspring are purple. Purple pigment needs two enzymes. What is the best explanation?
    options:
      - Each parent lacks a different enzyme
      - Both parents lack the same enzyme
      - Every seed had a new mutation
      - Purple is recessive to white in both
    answer: 1
    mistakes:
      - answer: 3
        name: Thinks mutations arise because they are needed
        feedback: An organism cannot choose how its DNA changes.
    hints:
      - What could each parent supply?
    solution: The parents are aaBB and AAbb. The AaBb offspring make both enzymes.
  - slug: branch
    type: choice
    stem: Enzyme 1 changes P to Q. Enzyme 2 changes Q to a pigment, and enzyme 3 changes Q to a scent. A plant with one faulty enzyme has no pigment and extra scent. Which is faulty?
    options:
      - Enzyme 1, leaving more P for the scent
      - Enzyme 3, leaving more Q for the scent
      - Enzyme 1, leaving more Q for the scent
      - Enzyme 2, leaving more Q for the scent
    answer: 4
    mistakes:
      - answer: 2
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
      - answer: 3
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
    hints:
      - The scent shows that Q is still made.
    solution: Enzymes 1 and 3 must work. Blocking enzyme 2 sends more Q down the other branch.
  - slug: ratio
    type: number
    variables:
      n: { from: 5, to: 25 }
      row:
        oneOf:
          - { col: red, k: 9, why: an A (three quarters) and a B (three quarters) }
          - { col: yellow, k: 3, why: an A (three quarters) and bb (one quarter) }
          - { col: white, k: 4, why: only aa (one quarter) }
    stem: A flower’s pathway runs white → yellow → red. Allele A codes for the first enzyme, and B for the second. The recessive alleles a and b give no working enzyme. The genes assort independently. Of <<16n>> offspring of AaBb × AaBb, how many are expected to be <<col>>?
    answer: <<k n>>
    hints:
      - For each gene, three quarters have a working allele.
    solution: They need <<why>>. That is <<k>> in 16, or **<<k n>>**.
  - slug: treatment
    type: choice
    stem: A pathway runs P → Q → R → S. Enzymes 1, 2 and 3 catalyse the three steps in order. Enzyme 2 is faulty. P comes from food, high levels of Q are toxic, and S is essential. Which treatment deals with both problems?
    options:
      - Eat more P and take extra R
      - Eat less P and take extra S
      - Eat more P and take extra S
      - Eat less P and take extra Q
    answer: 2
    mistakes:
      - answer: 4
        name: Confuses the two sides of a block
        feedback: Work out what can still be made before the block, and what cannot after it.
    hints:
      - Deal with each side of the block.
    solution: Less P limits the build-up of Q, and extra S fixes the shortage.
