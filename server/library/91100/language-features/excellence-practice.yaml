title: 'Practice: irony and implication'
minutes: 12
ask: 5
questions:
  - slug: it-was-agreed
    type: choice
    stem: |
      > The committee dealt with the tōtara under General Business, between the biscuit budget and the date of the next meeting. It was felt that the tree had become a barrier to parking. It was agreed that it would be retired.
      >
      > For six hundred years it had been drawing the river up through itself and handing it, leaf by leaf, to the sky. The job took until morning tea.
      >
      > We are not ungrateful people. The car park is called Tōtara Court.

      Why might the writer use “It was felt” and “It was agreed”?
    options:
      - To mimic official language in which nobody takes the blame
      - To assure us that the decision was reached fairly and with care
      - To write two sentences in a row that use the passive voice
      - To reveal that the committee met in secret and broke the law
    answer: 1
    mistakes:
      - answer: 2
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 4
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - Who felt? Who agreed?
    solution: The passive voice removes the people from their own decision. By copying the style of meeting minutes, the writer shows how harm can be done without anyone feeling responsible.
  - slug: gentle-word
    type: text
    stem: |
      > The committee dealt with the tōtara under General Business, between the biscuit budget and the date of the next meeting. It was felt that the tree had become a barrier to parking. It was agreed that it would be retired.
      >
      > For six hundred years it had been drawing the river up through itself and handing it, leaf by leaf, to the sky. The job took until morning tea.
      >
      > We are not ungrateful people. The car park is called Tōtara Court.

      Type the one word in the first paragraph that is a euphemism for “cut down”.
    answer: retired
    alsoAccept:
      - be retired
      - would be retired
      - '"retired"'
    mistakes:
      - answer: barrier
        name: Chooses evidence that does not fit the point
        feedback: That word makes the tree sound like a problem. Which word hides what will be done to it?
    hints:
      - Look for a word usually used of a person at the end of a career.
    solution: “Retired” suggests a well-earned rest. It lets the committee destroy the tree while sounding kind.
  - slug: morning-tea
    type: choice
    stem: |
      > The committee dealt with the tōtara under General Business, between the biscuit budget and the date of the next meeting. It was felt that the tree had become a barrier to parking. It was agreed that it would be retired.
      >
      > For six hundred years it had been drawing the river up through itself and handing it, leaf by leaf, to the sky. The job took until morning tea.
      >
      > We are not ungrateful people. The car park is called Tōtara Court.

      Which is the most perceptive reading of the second paragraph?
    options:
      - The sudden drop in scale shows how casually we undo what we could never remake.
      - The brisk second sentence praises the workers for doing a hard job so efficiently.
      - The two sentences say that the tree was very old and was cut down in a morning.
      - The mention of morning tea reminds us that everyone needs to take time to rest.
    answer: 1
    mistakes:
      - answer: 2
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
      - answer: 4
        name: Swaps the idea for a general moral
        feedback: That is a ready-made lesson. Look for the idea that these details build.
    hints:
      - Compare the two lengths of time, and the two styles of sentence.
    solution: A flowing sentence gives the tree centuries of generous work. A flat one ends it before a tea break. The mismatch exposes how little effort, or thought, the destruction needs.
  - slug: not-ungrateful
    type: choice
    stem: |
      > The committee dealt with the tōtara under General Business, between the biscuit budget and the date of the next meeting. It was felt that the tree had become a barrier to parking. It was agreed that it would be retired.
      >
      > For six hundred years it had been drawing the river up through itself and handing it, leaf by leaf, to the sky. The job took until morning tea.
      >
      > We are not ungrateful people. The car park is called Tōtara Court.

      How does the final sentence affect “We are not ungrateful people”?
    options:
      - It proves the claim, as the town has found a fitting way to remember the tree.
      - It explains the claim, as the committee now plans to plant another tōtara there.
      - It softens the claim, as the narrator is plainly delighted by the new car park.
      - It undercuts the claim, as the tribute is the very thing that replaced the tree.
    answer: 4
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 2
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 3
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
    hints:
      - Why was the tree removed, and what now has its name?
    solution: The tree was felled for parking, so naming the car park after it is ironic. The town keeps the pleasant name after destroying the thing itself.
  - slug: committee-to-we
    type: choice
    stem: |
      > The committee dealt with the tōtara under General Business, between the biscuit budget and the date of the next meeting. It was felt that the tree had become a barrier to parking. It was agreed that it would be retired.
      >
      > For six hundred years it had been drawing the river up through itself and handing it, leaf by leaf, to the sky. The job took until morning tea.
      >
      > We are not ungrateful people. The car park is called Tōtara Court.

      The text begins with “The committee”, but its last paragraph uses “We”. What does this shift imply?
    options:
      - The town has been happily united by a successful local project.
      - The narrator was the worker who was paid to cut down the tree.
      - The writer is varying the pronouns to keep the reader interested.
      - The blame spreads to a whole community, the narrator included.
    answer: 4
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 2
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
      - answer: 3
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - Is it more comfortable to criticise “them” or “us”?
    solution: At first we can laugh at a petty committee. “We” removes that distance. Everyone who accepts the convenience has a share in the loss, perhaps the reader too.
  - slug: same-belittling
    type: multiple-choice
    stem: |
      > The committee dealt with the tōtara under General Business, between the biscuit budget and the date of the next meeting. It was felt that the tree had become a barrier to parking. It was agreed that it would be retired.
      >
      > For six hundred years it had been drawing the river up through itself and handing it, leaf by leaf, to the sky. The job took until morning tea.
      >
      > We are not ungrateful people. The car park is called Tōtara Court.

      A student argues that the committee’s way of speaking and working shrinks a living thing into a minor chore. Choose the **two** quotations that show the committee doing this.
    options:
      - “a barrier to parking”
      - “between the biscuit budget and the date of the next meeting”
      - “For six hundred years”
      - “handing it, leaf by leaf, to the sky”
      - “drawing the river up through itself”
    answers:
      - 1
      - 2
    hints:
      - The passage has two voices. Separate the official one from the admiring one.
    solution: Its place on the agenda ranks the tree with biscuits, and “barrier” defines it only by what it blocks. The other quotations come from the lyrical voice that shows what the committee cannot see.
