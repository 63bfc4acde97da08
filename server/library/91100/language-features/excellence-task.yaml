type: task
title: 'Task: the good plates'
minutes: 20
text: Write 200 to 300 words, then mark your answer against the guide. A reading that differs from the model answer can earn any grade, if the text supports it.
questions:
  - slug: good-plates
    type: written
    stem: |
      > The good plates lived behind glass, like royalty. They had come out from Dalmatia wrapped in a wedding dress, and they were being saved for an occasion. My christening was not an occasion. Nor was Dad’s fiftieth. We ate off the chipped, the scratched, the free-with-petrol, and we shouted and spilled and reached across each other, while the good plates looked on with their thin gold mouths.
      >
      > We used them in the end, for the sandwiches after Baba’s funeral. Everyone said how well she had kept them. Not a mark.

      Analyse how the writer uses language to explore what the family values.
    guide:
      - grade: Achieved
        criteria: Quotes at least one feature, such as the simile “like royalty”, and explains what it shows about the family’s values.
      - grade: Merit
        criteria: Links features across the passage, such as the still, proud plates and the lively list of verbs, to reach a clear idea.
      - grade: Excellence
        criteria: Offers a supported insight, such as the irony that “Not a mark” is both praise and a sign of something never enjoyed.
    hints:
      - Compare the words given to the good plates with those given to ordinary meals. Is “Not a mark” wholly a compliment?
    solution: |
      The writer suggests that protecting something precious can be a way of losing it. The simile “like royalty” makes the plates important but remote. They travelled “wrapped in a wedding dress”, so they carry Baba’s hopes and her homeland, and we understand why she guards them. Yet the dry statement “My christening was not an occasion” shows that no real event can be good enough.

      Life happens on the other plates. “The chipped, the scratched, the free-with-petrol” are worthless, but they are followed by a rush of verbs: “shouted and spilled and reached”. Damage is linked with warmth. In contrast, the good plates only “looked on”, and their “thin gold mouths” turn their rims into the lips of disapproving guests who will not join in.

      This prepares us for the irony of the ending. The occasion finally comes, and it is the one that Baba cannot attend. The mourners mean “Not a mark” as praise, but the first paragraph has taught us that marks are what living leaves behind. The minor sentence is as bare as the plates. Without blaming Baba, the writer suggests that people who have left much behind may hold so tightly to what remains that they never get to enjoy it.
