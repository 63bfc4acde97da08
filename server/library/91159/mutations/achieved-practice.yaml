title: 'Practice: kinds of gene mutation'
minutes: 8
ask: 5
questions:
  - slug: types
    type: matching
    stem: Match each mutation to its result.
    pairs:
      - - Silent
        - The same amino acid
      - - Missense
        - One different amino acid
      - - Nonsense
        - A codon becomes a stop
      - - Frameshift
        - The later bases are regrouped
    hints:
      - Only one of these changes how bases are grouped.
    solution: Silent keeps the amino acid, missense swaps it, nonsense stops the chain and a frameshift regroups the bases.
  - slug: classify
    type: text
    variables:
      row:
        oneOf:
          - { was: GGU (Gly), now: GGC (Gly), ans: silent, why: the same amino acid }
          - { was: AAA (Lys), now: AAG (Lys), ans: silent, why: the same amino acid }
          - { was: GCU (Ala), now: GUU (Val), ans: missense, why: a different amino acid }
          - { was: CAU (His), now: CAA (Gln), ans: missense, why: a different amino acid }
          - { was: UGG (Trp), now: UGA (stop), ans: nonsense, why: an early stop }
          - { was: CAG (Gln), now: UAG (stop), ans: nonsense, why: an early stop }
    stem: A mutation changes a codon from <<was>> to <<now>>. Is it silent, missense or nonsense? Type one word.
    answer: <<ans>>
    hints:
      - Compare the two meanings.
    solution: The codon now gives <<why>>, so it is **<<ans>>**.
  - slug: spot
    type: choice
    stem: DNA changes from TAC GGA CTT to TAC GAC TT. What happened?
    options:
      - An insertion
      - A substitution
      - A translation
      - A deletion
    answer: 4
    hints:
      - Count the bases.
    solution: Nine bases became eight, because a G was deleted.
  - slug: shift
    type: choice
    stem: Which change in a coding sequence causes a frameshift?
    options:
      - Deleting one whole triplet
      - Inserting one base
      - Substituting one base
      - Substituting two bases
    answer: 2
    mistakes:
      - answer: 1
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
      - answer: 3
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
      - answer: 4
        name: Misjudges the reading frame
        feedback: Regroup the bases in threes after the change. Do the later groups move?
    hints:
      - Which upsets the groups of three?
    solution: One extra base moves every later base along by one place.
  - slug: mutagen
    type: choice
    stem: What is a mutagen?
    options:
      - Something that raises the rate of mutation
      - An organism that carries a new mutation
      - A gene that has been changed by mutation
      - A protein that is made after a mutation
    answer: 1
    hints:
      - UV light is one.
    solution: A mutagen is an environmental factor that makes changes in DNA more likely.
  - slug: position
    type: number
    variables:
      k: { from: 10, to: 80 }
      n: ceiling(k/3)
    stem: Counting from the first base of the start codon, base <<k>> is substituted. The start codon is codon 1. Which codon holds the change?
    answer: <<n>>
    mistakes:
      - answer: <<k>>
        name: Forgets that a codon has three bases
        feedback: How many bases code for one amino acid?
    hints:
      - Codon 1 is bases 1 to 3.
    solution: Codon **<<n>>** is bases <<3n-2>> to <<3n>>.
