title: 'Practice: Punnett squares'
minutes: 8
ask: 5
questions:
  - slug: chance
    type: number
    variables:
      row:
        oneOf:
          - { cross: Bb and Bb, boxes: 'BB, Bb, Bb and bb', col: black, k: 3 }
          - { cross: Bb and Bb, boxes: 'BB, Bb, Bb and bb', col: brown, k: 1 }
          - { cross: Bb and bb, boxes: 'Bb, Bb, bb and bb', col: brown, k: 2 }
          - { cross: BB and bb, boxes: all Bb, col: black, k: 4 }
          - { cross: BB and Bb, boxes: 'BB, BB, Bb and Bb', col: black, k: 4 }
          - { cross: bb and Bb, boxes: 'Bb, Bb, bb and bb', col: black, k: 2 }
    stem: Black fur (B) is dominant to brown (b) in guinea pigs. What is the percentage chance of a <<col>> pup from the cross <<cross>>?
    answer: <<25k>>
    unit: '%'
    hints:
      - Draw the square and count the boxes.
    solution: The boxes are <<boxes>>. So <<k>> of the 4 are <<col>>, which is **<<25k>>%**.
  - slug: expected
    type: number
    variables:
      n: { from: 10, to: 60 }
    stem: Purple flowers (P) are dominant to white (p). Two Pp plants give <<4n>> seedlings. How many are expected to have white flowers?
    answer: <<n>>
    hints:
      - What fraction of the boxes are pp?
    solution: One quarter are pp, and <<4n>> ÷ 4 = **<<n>>**.
  - slug: square
    type: table
    stem: Complete the Punnett square for Tt × tt.
    rows:
      - - Gametes
        - T
        - t
      - - t
        - '[[1]]'
        - '[[2]]'
      - - t
        - Tt
        - '[[3]]'
    gaps:
      - type: choice
        options:
          - TT
          - Tt
          - tt
        answer: 2
      - type: choice
        options:
          - TT
          - Tt
          - tt
        answer: 3
      - type: choice
        options:
          - TT
          - Tt
          - tt
        answer: 3
    hints:
      - Join the row’s allele to the column’s allele.
    solution: The T column gives Tt twice. The t column gives tt twice.
  - slug: tools
    type: matching
    stem: Match each tool to what it shows.
    pairs:
      - - Punnett square
        - The chances for a cross
      - - Pedigree chart
        - Who in a family has a characteristic
      - - DNA sequencing
        - The order of bases
    hints:
      - Which one predicts, and which ones record?
    solution: A square predicts, a pedigree records a family, and sequencing reads bases.
  - slug: next
    type: choice
    stem: Two carriers of a recessive condition have one affected child. What is the chance that their next child is affected?
    options:
      - 25%
      - 0%
      - 50%
      - 75%
    answer: 1
    mistakes:
      - answer: 2
        name: Thinks earlier offspring change the odds
        feedback: Each fertilisation is a separate chance event.
    hints:
      - Draw Aa × Aa.
    solution: Each child has the same 1 in 4 chance of aa.
  - slug: symbol
    type: choice
    stem: On a standard pedigree chart, what is a shaded circle?
    options:
      - A male without the characteristic
      - A female with the characteristic
      - A male with the characteristic
      - A female without the characteristic
    answer: 2
    hints:
      - Shape shows sex.
    solution: Circles are females, and shading shows the characteristic.
