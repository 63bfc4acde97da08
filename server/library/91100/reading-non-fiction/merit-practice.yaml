title: 'Practice: following an argument'
minutes: 12
ask: 5
questions:
  - slug: toaster-moves
    type: ordering
    stem: |
      **From an invented column**

      > Last week my toaster died, aged fourteen months. I took it back to the shop, where a young man looked at me as if I had brought in a dead possum. Nobody, he explained, fixes toasters.
      >
      > My grandmother’s toaster outlived two husbands. It had screws. When it sulked, she opened it on the kitchen table and had a word.
      >
      > Of course, hers cost a week’s wages, and mine cost less than lunch. Cheap goods have put comfort within everyone’s reach, and I would not wish that away.
      >
      > But mine is now under a hill outside town, with yours, and it will still be there when our names have worn off our headstones. We have finally made something that lasts.

      Put the writer’s moves in order.
    order:
      - Tells a comic story of a recent annoyance
      - Offers a contrast from an earlier time
      - Admits a point on the other side
      - Reveals the long-term cost
    hints:
      - Give each paragraph a job.
    solution: The shop anecdote draws us in. The grandmother offers a contrast. “Of course” begins a concession, and “But” turns to the landfill.
  - slug: toaster-concession
    type: choice
    stem: |
      **From an invented column**

      > Last week my toaster died, aged fourteen months. I took it back to the shop, where a young man looked at me as if I had brought in a dead possum. Nobody, he explained, fixes toasters.
      >
      > My grandmother’s toaster outlived two husbands. It had screws. When it sulked, she opened it on the kitchen table and had a word.
      >
      > Of course, hers cost a week’s wages, and mine cost less than lunch. Cheap goods have put comfort within everyone’s reach, and I would not wish that away.
      >
      > But mine is now under a hill outside town, with yours, and it will still be there when our names have worn off our headstones. We have finally made something that lasts.

      How does the third paragraph strengthen the argument?
    options:
      - It states the main point, that cheap goods have improved our lives.
      - It shows fairness, so the warning after it is harder to dismiss.
      - It uses sarcasm, so that people on low incomes are made to look silly.
      - It compares the prices, so we learn that the old toaster cost more.
    answer: 2
    mistakes:
      - answer: 1
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 4
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
    hints:
      - What objection might a reader have after the second paragraph?
    solution: A reader might think the writer is only being nostalgic. By granting the benefit of cheap goods, the writer meets that objection and earns trust before “But”.
  - slug: two-toasters
    type: choice
    stem: |
      **From an invented column**

      > Last week my toaster died, aged fourteen months. I took it back to the shop, where a young man looked at me as if I had brought in a dead possum. Nobody, he explained, fixes toasters.
      >
      > My grandmother’s toaster outlived two husbands. It had screws. When it sulked, she opened it on the kitchen table and had a word.
      >
      > Of course, hers cost a week’s wages, and mine cost less than lunch. Cheap goods have put comfort within everyone’s reach, and I would not wish that away.
      >
      > But mine is now under a hill outside town, with yours, and it will still be there when our names have worn off our headstones. We have finally made something that lasts.

      How do “dead possum” and “had a word” work together?
    options:
      - They show that old appliances attracted pests to kitchens.
      - They add humour, which makes the column more fun to read.
      - They contrast goods as rubbish with goods as companions.
      - They show that both generations were disgusted by toasters.
    answer: 3
    mistakes:
      - answer: 1
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
      - answer: 2
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
      - answer: 4
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
    hints:
      - What relationship does each phrase suggest between a person and a toaster?
    solution: The new toaster is like roadkill, fit only to be thrown away. The old one is like a moody relative who can be talked round. The contrast shows a lost habit of caring for things.
  - slug: toaster-tone
    type: gaps
    stem: |
      **From an invented column**

      > Last week my toaster died, aged fourteen months. I took it back to the shop, where a young man looked at me as if I had brought in a dead possum. Nobody, he explained, fixes toasters.
      >
      > My grandmother’s toaster outlived two husbands. It had screws. When it sulked, she opened it on the kitchen table and had a word.
      >
      > Of course, hers cost a week’s wages, and mine cost less than lunch. Cheap goods have put comfort within everyone’s reach, and I would not wish that away.
      >
      > But mine is now under a hill outside town, with yours, and it will still be there when our names have worn off our headstones. We have finally made something that lasts.

      Complete the analysis of how the column develops.
    text: |
      The opening tone is [[1]].
      The image of “headstones” makes it more [[2]].
      The words “with yours” turn a private complaint into [[3]].
    gaps:
      - type: choice
        options:
          - comic
          - solemn
          - furious
        answer: 1
      - type: choice
        options:
          - sombre
          - hopeful
          - playful
        answer: 1
      - type: choice
        options:
          - a shared responsibility
          - a family quarrel
          - a shop’s mistake
        answer: 1
    hints:
      - Compare the toaster’s death with the deaths in the last paragraph.
    solution: The mock death notice is comic. “Headstones” brings in real deaths and a much longer time. “With yours” puts the reader’s rubbish in the same hill.
  - slug: something-that-lasts
    type: choice
    stem: |
      **From an invented column**

      > Last week my toaster died, aged fourteen months. I took it back to the shop, where a young man looked at me as if I had brought in a dead possum. Nobody, he explained, fixes toasters.
      >
      > My grandmother’s toaster outlived two husbands. It had screws. When it sulked, she opened it on the kitchen table and had a word.
      >
      > Of course, hers cost a week’s wages, and mine cost less than lunch. Cheap goods have put comfort within everyone’s reach, and I would not wish that away.
      >
      > But mine is now under a hill outside town, with yours, and it will still be there when our names have worn off our headstones. We have finally made something that lasts.

      How does the last sentence connect with the opening?
    options:
      - Happily, makers have now solved the fault that the writer met.
      - Sadly, the grandmother’s toaster has been thrown out as well.
      - Angrily, the writer demands a law to ban all cheap appliances.
      - Ironically, a thing that worked for months will endure as waste.
    answer: 4
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 2
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
      - answer: 3
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - Where does the toaster last, and as what?
    solution: The opening complains that the toaster lasted only “fourteen months”. The ending sounds like a boast, but what lasts is rubbish. The reversal drives home the real cost.
  - slug: night-shift
    type: multiple-choice
    stem: |
      **From an invented memoir by a cleaner**

      > You have probably never seen me. I come at nine, when your chair is still warm. I know that you are giving up sugar, and how that is going. I know who cries in the third-floor toilets. Last week a memo thanked “everyone who makes this place run”, and listed forty names. I emptied it out of forty bins.

      Choose the **two** statements that explain how the passage builds its point.
    options:
      - The repeated “forty” shows her pride at being named along with her workmates.
      - The repeated “I know” contrasts her close attention with the staff’s blindness to her.
      - The direct address warns the staff that she is planning to reveal their secrets.
      - The warm chair shows that the staff have taken trouble to make her comfortable.
      - The memo’s “everyone” is undercut by the work that she does to clear it away.
    answers:
      - 2
      - 5
    hints:
      - Start from the first sentence. Which details develop that idea?
    solution: She is unseen, yet knows the staff closely. The memo then claims to thank “everyone”, and her only part in it is to throw it out. Both contrasts show essential work going unnoticed.
