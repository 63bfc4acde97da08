title: 'Practice: the writer behind the voice'
minutes: 12
ask: 5
questions:
  - slug: a-traveller
    type: choice
    stem: |
      **From an invented personal essay**

      > I walked five hours to the tarn to get away from people, and was disgusted to find that eleven others had had the same idea. Tourists, I thought. I, of course, was a traveller.
      >
      > We queued politely for the rock. Each of us stood on it alone, back to the camera, gazing at the emptiness, while the rest kept out of shot and ate muesli bars. A woman from Osaka held my jacket. I held a stranger’s baby.
      >
      > The photograph is on my wall: one small figure in a vast, untouched silence. Visitors say it must have been wonderful, and it was. But what I remember is the weight of that baby, and how we all cheered when the cloud lifted. None of that is in the frame. I cropped it myself.

      What is the writer doing in “I, of course, was a traveller”?
    options:
      - Establishing more experience than the other walkers could claim
      - Mocking a snobbery that readers may recognise in themselves
      - Expressing lasting anger at the damage that tourists have done
      - Using the first person, and a phrase set off by a pair of commas
    answer: 2
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 4
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
    hints:
      - How does the writer actually differ from the other eleven?
    solution: They all “had the same idea”, so the distinction is empty. “Of course” is the later self laughing at the earlier one. By confessing first, the writer lets us admit to the same vanity.
  - slug: queue-for-solitude
    type: choice
    stem: |
      **From an invented personal essay**

      > I walked five hours to the tarn to get away from people, and was disgusted to find that eleven others had had the same idea. Tourists, I thought. I, of course, was a traveller.
      >
      > We queued politely for the rock. Each of us stood on it alone, back to the camera, gazing at the emptiness, while the rest kept out of shot and ate muesli bars. A woman from Osaka held my jacket. I held a stranger’s baby.
      >
      > The photograph is on my wall: one small figure in a vast, untouched silence. Visitors say it must have been wonderful, and it was. But what I remember is the weight of that baby, and how we all cheered when the cloud lifted. None of that is in the frame. I cropped it myself.

      What is the central irony of the second paragraph?
    options:
      - It takes so long to queue that nobody gets to stand on the rock.
      - It is the people who claim to love nature who leave litter in it.
      - It takes a cooperating group to produce each picture of solitude.
      - It is necessary to wait for a turn before standing on the rock.
    answer: 3
    mistakes:
      - answer: 1
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
      - answer: 2
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 4
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
    hints:
      - What is in each shot, and what is just outside it?
    solution: Each person appears “alone” only because the others queue, hide and help. The image of independence is a team effort.
  - slug: and-it-was
    type: choice
    stem: |
      **From an invented personal essay**

      > I walked five hours to the tarn to get away from people, and was disgusted to find that eleven others had had the same idea. Tourists, I thought. I, of course, was a traveller.
      >
      > We queued politely for the rock. Each of us stood on it alone, back to the camera, gazing at the emptiness, while the rest kept out of shot and ate muesli bars. A woman from Osaka held my jacket. I held a stranger’s baby.
      >
      > The photograph is on my wall: one small figure in a vast, untouched silence. Visitors say it must have been wonderful, and it was. But what I remember is the weight of that baby, and how we all cheered when the cloud lifted. None of that is in the frame. I cropped it myself.

      “Visitors say it must have been wonderful, and it was.” Why is this agreement more complex than it looks?
    options:
      - They are being sincere, while the writer really hated the day.
      - They are only being polite, while the writer is fishing for praise.
      - They admire the silence, and the writer treasures it just as much.
      - They mean the solitude, while the writer means the company.
    answer: 4
    mistakes:
      - answer: 1
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 2
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 3
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
    hints:
      - What can the visitors see? What does the writer remember?
    solution: The visitors respond to the “untouched silence” in the picture. The writer remembers a baby and a cheer. They agree on the word, but for opposite reasons.
  - slug: pronoun-journey
    type: gaps
    stem: |
      **From an invented personal essay**

      > I walked five hours to the tarn to get away from people, and was disgusted to find that eleven others had had the same idea. Tourists, I thought. I, of course, was a traveller.
      >
      > We queued politely for the rock. Each of us stood on it alone, back to the camera, gazing at the emptiness, while the rest kept out of shot and ate muesli bars. A woman from Osaka held my jacket. I held a stranger’s baby.
      >
      > The photograph is on my wall: one small figure in a vast, untouched silence. Visitors say it must have been wonderful, and it was. But what I remember is the weight of that baby, and how we all cheered when the cloud lifted. None of that is in the frame. I cropped it myself.

      Complete the analysis of the pronouns.
    text: |
      At first, “I” is set against the “others”, which shows a wish to be [[1]].
      By “we all cheered”, the writer feels [[2]].
      The return to “I” in the last sentence accepts [[3]].
    gaps:
      - type: choice
        options:
          - helpful
          - forgiven
          - special
        answer: 3
      - type: choice
        options:
          - trapped by the group
          - in charge of the group
          - part of the group
        answer: 3
      - type: choice
        options:
          - praise for the fine picture
          - payment for the picture
          - blame for the false picture
        answer: 3
    hints:
      - Follow “I” to “we”, and back again.
    solution: The writer begins by standing apart, then finds the day’s joy in belonging. “I cropped it myself” owns the choice to remove those people from the record.
  - slug: cropped-theme
    type: choice
    stem: |
      **From an invented personal essay**

      > I walked five hours to the tarn to get away from people, and was disgusted to find that eleven others had had the same idea. Tourists, I thought. I, of course, was a traveller.
      >
      > We queued politely for the rock. Each of us stood on it alone, back to the camera, gazing at the emptiness, while the rest kept out of shot and ate muesli bars. A woman from Osaka held my jacket. I held a stranger’s baby.
      >
      > The photograph is on my wall: one small figure in a vast, untouched silence. Visitors say it must have been wonderful, and it was. But what I remember is the weight of that baby, and how we all cheered when the cloud lifted. None of that is in the frame. I cropped it myself.

      Which wider idea is best supported by the whole passage?
    options:
      - To protect wild places, we should limit how many people can visit them.
      - To find real peace, we must travel further from crowds than we expect.
      - To enjoy any experience, we have to give up taking photographs of it.
      - To present the self we admire, we may cut out what we really valued.
    answer: 4
    mistakes:
      - answer: 1
        name: Swaps the idea for a general moral
        feedback: That is a ready-made lesson. Look for the idea that these details build.
      - answer: 2
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 3
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - Think of “cropped” as a metaphor as well as a fact.
    solution: The photograph shows the lone traveller that the writer wanted to be. What mattered was shared, and is not “in the frame”. Cropping stands for the way we edit our lives for others.
  - slug: simple-farmer
    type: choice
    stem: |
      **From an invented letter to an editor**

      > I’m just a simple orchardist, so you’ll have to forgive me. I don’t have the consultants’ education. I have only read their report twice, including Appendix F, where the river is expected to supply rather more water than it contains. No doubt someone cleverer can explain.

      Why does the writer adopt this persona?
    options:
      - The mock humility makes the experts’ basic error look even worse.
      - The honest confusion prompts the experts to offer a simpler report.
      - The real shame at a poor education wins the pity of other readers.
      - The careful politeness hides the fact that the experts were bribed.
    answer: 1
    mistakes:
      - answer: 2
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 4
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - Does a “simple” reader get as far as Appendix F?
    solution: The writer has read closely and found an impossibility. Pretending to be simple implies that anyone could have seen it, and invites readers to trust local sense over qualifications.
