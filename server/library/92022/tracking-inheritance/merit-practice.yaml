title: 'Practice: reading family evidence'
minutes: 8
ask: 5
questions:
  - slug: parents
    type: choice
    stem: |
      The shaded child has a recessive condition (aa). What are Tom’s and Ana’s genotypes?

      ```figure
      kind: diagram
      alt: "Unaffected parents Tom and Ana have an affected daughter, Mia, and an unaffected son, Leo."
      polygons:
        - {corners: [[2, 4], [3.2, 4], [3.2, 5.2], [2, 5.2]]}
        - {corners: [[7, 0], [8.2, 0], [8.2, 1.2], [7, 1.2]]}
      circles:
        - {centre: [7.6, 4.6], radius: 0.6}
        - {centre: [2.6, 0.6], radius: 0.6, shade: true, colour: "purple"}
      segments:
        - {from: [3.2, 4.6], to: [7, 4.6]}
        - {from: [5.1, 4.6], to: [5.1, 2.5]}
        - {from: [2.6, 2.5], to: [7.6, 2.5]}
        - {from: [2.6, 2.5], to: [2.6, 1.2]}
        - {from: [7.6, 2.5], to: [7.6, 1.2]}
      labels:
        - {at: [1.9, 4.6], text: "Tom", side: "left"}
        - {at: [8.3, 4.6], text: "Ana", side: "right"}
        - {at: [1.9, 0.6], text: "Mia (affected)", side: "left"}
        - {at: [8.3, 0.6], text: "Leo", side: "right"}
      ```
    options:
      - AA and AA
      - Aa and aa
      - Aa and Aa
      - AA and Aa
    answer: 3
    mistakes:
      - answer: 1
        name: Overlooks carriers
        feedback: A heterozygote has a recessive allele without showing it.
    hints:
      - Where did each of Mia’s alleles come from?
    solution: Each gave Mia an a, and each is unaffected, so both are Aa.
  - slug: work-back
    type: number
    variables:
      n: { from: 10, to: 50 }
    stem: White wool (W) is dominant to black (w). A white ram whose mother was black is mated with black ewes. Of <<2n>> lambs, how many are expected to be black?
    answer: <<n>>
    mistakes:
      - answer: '0'
        name: Overlooks carriers
        feedback: A heterozygote has a recessive allele without showing it.
    hints:
      - Work out the ram’s genotype first.
    solution: He got w from his mother, so he is Ww. Ww × ww gives half black, which is **<<n>>**.
  - slug: marker
    type: number
    variables:
      a: { from: 1, to: 12 }
      b: { from: 1, to: 12 }
      c: { from: 1, to: 12 }
    constraints:
      - distinct(a, b, c)
    stem: At one genetic marker, a kiwi chick has versions <<a>> and <<b>>. Its mother has <<c>> and <<a>>. Which version must its father have?
    answer: <<b>>
    hints:
      - Which could the mother have given?
    solution: The mother gave <<a>>, so **<<b>>** came from the father.
  - slug: test-cross
    type: choice
    stem: Black fur (B) is dominant to brown (b). Which mate best reveals whether a black guinea pig carries b?
    options:
      - A brown one
      - A homozygous black one
      - A heterozygous black one
      - Any black one
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks dominant means common or better
        feedback: Dominance only says which allele shows in a heterozygote.
    hints:
      - Which mate cannot hide a b?
    solution: A bb mate always gives b, so any b from the black parent shows.
  - slug: ratio
    type: choice
    stem: A cross is expected to give 3 black pups to 1 brown. A litter has 2 of each. What is the best explanation?
    options:
      - The brown allele became dominant in this litter
      - The parents were making up for an earlier litter
      - Two of the pups changed their own alleles
      - Fertilisation is random and the litter is small
    answer: 4
    mistakes:
      - answer: 2
        name: Thinks earlier offspring change the odds
        feedback: Each fertilisation is a separate chance event.
      - answer: 3
        name: Thinks individuals adapt their genes
        feedback: An individual keeps the alleles that it was born with.
    hints:
      - Do four coin tosses always give two heads?
    solution: A ratio gives chances. Small samples often differ from it.
  - slug: which-dominant
    type: choice
    stem: One gene controls horns in a herd. Two hornless cattle have a horned calf. With no mutation, what follows?
    options:
      - Horns are dominant and both parents are carriers
      - Horns are recessive and only one parent is a carrier
      - Horns are dominant and the calf is homozygous
      - Horns are recessive and both parents are carriers
    answer: 4
    hints:
      - Which kind of allele can be hidden?
    solution: The allele was hidden, so it is recessive. The calf needed a copy from each parent.
