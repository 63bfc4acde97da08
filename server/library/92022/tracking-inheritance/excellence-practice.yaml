title: 'Practice: how sure can you be'
minutes: 8
ask: 5
questions:
  - slug: run
    type: number
    variables:
      n: { from: 2, to: 7 }
    stem: Black fur (B) is dominant to brown (b). A Bb guinea pig has <<n>> pups with a bb mate. What is the chance that all are black? Give a fraction.
    answer: <<1/2^n>>
    hints:
      - Find the chance for one pup, then combine separate events.
    solution: Each has a half chance, so the answer is $(\frac{1}{2})^{<<n>>} = <<1/2^n>>$.
  - slug: risk
    type: number
    variables:
      n: { from: 10, to: 60, step: 5 }
    stem: Leo is unaffected. Both of his parents are carriers of a recessive condition. His partner has a 1 in <<n>> chance of being a carrier, and is unaffected. What is the chance that their first child is affected? Give a fraction.
    answer: <<1/(6n)>>
    hints:
      - Leo cannot be aa. Find his chance of being a carrier first.
    solution: "Both must be carriers, and both must pass it on: $\\frac{2}{3} \\times \\frac{1}{<<n>>} \\times \\frac{1}{4} = <<1/(6n)>>$."
  - slug: six-white
    type: choice
    stem: White wool (W) is dominant to black. A white ram and black ewes have six lambs, all white. Which conclusion is justified?
    options:
      - He is certainly WW, as none is black
      - He is certainly Ww, as the ewes are black
      - His next lamb is now due to be black
      - He is probably WW, but could be Ww
    answer: 4
    mistakes:
      - answer: 1
        name: Treats limited evidence as proof
        feedback: Could anything else give the same result?
      - answer: 3
        name: Thinks earlier offspring change the odds
        feedback: Each fertilisation is a separate chance event.
    hints:
      - Could a carrier give this result?
    solution: A Ww ram would do this 1 time in 64, so WW is likely but not proven.
  - slug: father
    type: choice
    stem: A chick got marker version 7 from its father. Male X has 2 and 7, male Y has 7 and 9, and male Z has 2 and 9. What follows?
    options:
      - Z is ruled out, and more markers are needed
      - X is the father, as he has version 7
      - Y is the father, as he has version 7
      - All three are equally likely to be the father
    answer: 1
    mistakes:
      - answer: 2
        name: Treats limited evidence as proof
        feedback: Could anything else give the same result?
      - answer: 3
        name: Treats limited evidence as proof
        feedback: Could anything else give the same result?
    hints:
      - Who could supply a 7?
    solution: X and Y could both give 7. Other markers are needed to separate them.
  - slug: plan
    type: choice
    stem: A rare bird has a harmful recessive allele, and a DNA test finds the carriers. Which plan avoids affected chicks and keeps the most variation?
    options:
      - Pair any two birds that look healthy
      - Pair carriers only with non-carriers
      - Stop all of the carriers from breeding
      - Pair carriers only with other carriers
    answer: 2
    mistakes:
      - answer: 1
        name: Overlooks carriers
        feedback: A heterozygote has a recessive allele without showing it.
    hints:
      - Carriers have many other valuable alleles.
    solution: Aa × AA gives no aa chicks, and the carriers’ other alleles are kept.
  - slug: near
    type: choice
    stem: A marker lies near a disease gene, but not in it. Why can a test for the marker sometimes mislead?
    options:
      - Dominant alleles hide markers from the test
      - Crossing over can separate it from the allele
      - Markers are only passed on by the mother
      - Markers change when a person becomes ill
    answer: 2
    mistakes:
      - answer: 4
        name: Thinks the environment rewrites the genotype
        feedback: A phenotype can change while the base sequence stays the same.
    hints:
      - What can happen between two places on a chromosome?
    solution: A crossover between them puts the marker with the other allele.
