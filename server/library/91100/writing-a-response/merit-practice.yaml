title: 'Practice: building a convincing answer'
minutes: 12
ask: 5
questions:
  - slug: flood-thesis
    type: choice
    stem: |
      > The river let itself in at three in the morning and went through every room. It tried the beds. It read the photo albums. By dawn it had gone, leaving a brown line along the wallpaper, ruler-straight.
      >
      > At eight, the first gumboots came up the drive. They let themselves in. They went through every room. They carried out the beds, and pegged our photographs along the fence, one by one, to dry.

      The question is “Analyse how the writer presents the experience of the flood.” Which thesis best covers the whole passage?
    options:
      - A home is invaded by a river that has no respect for privacy.
      - A home is described with personification and with repetition.
      - A home is invaded twice, first by harm and then by kindness.
      - A home should always be prepared in case of a natural disaster.
    answer: 3
    mistakes:
      - answer: 1
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
      - answer: 2
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 4
        name: Swaps the idea for a general moral
        feedback: That is a ready-made lesson. Look for the idea that these details build.
    hints:
      - A thesis must account for both paragraphs.
    solution: The passage sets the river’s visit beside the helpers’ visit. A thesis that holds both gives the answer a direction.
  - slug: flood-link
    type: choice
    stem: |
      > The river let itself in at three in the morning and went through every room. It tried the beds. It read the photo albums. By dawn it had gone, leaving a brown line along the wallpaper, ruler-straight.
      >
      > At eight, the first gumboots came up the drive. They let themselves in. They went through every room. They carried out the beds, and pegged our photographs along the fence, one by one, to dry.

      A student writes: *The river “let itself in”, like a burglar.* Which next sentence best builds an argument?
    options:
      - Another technique that the writer uses in this passage is short sentences.
      - After that, some people in gumboots come up the drive at eight o’clock.
      - The helpers echo this, but their entry shows closeness instead of threat.
      - This is very effective, because it helps the reader to imagine the scene.
    answer: 3
    mistakes:
      - answer: 1
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 2
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
      - answer: 4
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - Look for a sentence that relates a second detail to the first.
    solution: “They let themselves in” repeats the river’s action. Naming both the echo and the difference links two pieces of evidence into one idea.
  - slug: flood-connectives
    type: gaps
    stem: |
      > The river let itself in at three in the morning and went through every room. It tried the beds. It read the photo albums. By dawn it had gone, leaving a brown line along the wallpaper, ruler-straight.
      >
      > At eight, the first gumboots came up the drive. They let themselves in. They went through every room. They carried out the beds, and pegged our photographs along the fence, one by one, to dry.

      Choose the links that make the reasoning clear.
    text: |
      The river “tried the beds”, like a rude intruder.
      This idea is [[1]] when it “read” the private albums.
      [[2]], the helpers treat the photographs with care, “one by one”.
    gaps:
      - type: choice
        options:
          - reinforced
          - abandoned
          - reversed
        answer: 1
      - type: choice
        options:
          - In contrast
          - For example
          - In the same way
        answer: 1
    hints:
      - Decide whether each new detail agrees with the last, or opposes it.
    solution: Reading private albums is a second intrusion, so it reinforces the first. The helpers’ care is the opposite treatment, so it needs a contrast.
  - slug: flood-plan
    type: choice
    stem: |
      > The river let itself in at three in the morning and went through every room. It tried the beds. It read the photo albums. By dawn it had gone, leaving a brown line along the wallpaper, ruler-straight.
      >
      > At eight, the first gumboots came up the drive. They let themselves in. They went through every room. They carried out the beds, and pegged our photographs along the fence, one by one, to dry.

      The question is “Analyse how the writer presents the experience of the flood.” Which plan is most likely to give a connected argument?
    options:
      - All the personification; all the short sentences; all the punctuation
      - What happens at three; what happens by dawn; what happens at eight
      - Why floods are frightening; a flood I remember; what councils should do
      - The river as intruder; the helpers as its echo; what the echo shows
    answer: 4
    mistakes:
      - answer: 1
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 2
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
      - answer: 3
        name: Gives an opinion instead of analysis
        feedback: That judges the text or its topic. Your job is to explain how the writing works.
    hints:
      - Which plan is made of ideas about the writing, each leading to the next?
    solution: Moving from the intruder to its echo, and then to the meaning of that echo, makes each paragraph depend on the last. It also lets features be discussed together.
  - slug: missing-step
    type: choice
    stem: |
      > The river let itself in at three in the morning and went through every room. It tried the beds. It read the photo albums. By dawn it had gone, leaving a brown line along the wallpaper, ruler-straight.
      >
      > At eight, the first gumboots came up the drive. They let themselves in. They went through every room. They carried out the beds, and pegged our photographs along the fence, one by one, to dry.

      A student writes: *The helpers are called “gumboots”. ______ So the writer presents help as a practical act of the whole community.* Which sentence supplies the missing reasoning?
    options:
      - This leaves them nameless, known only by their readiness to work.
      - This makes them sound clumsy, and unwelcome in the family’s house.
      - This is an interesting choice of word, which stands out to the reader.
      - This proves that they are farmers, who have lost their own homes too.
    answer: 1
    mistakes:
      - answer: 2
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 3
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
      - answer: 4
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - 'The conclusion has two parts: “practical” and “whole community”. Which sentence leads to both?'
    solution: Gumboots are for dirty work, which explains “practical”. Having no names makes the helpers anyone and everyone, which explains “whole community”.
  - slug: paired-evidence
    type: multiple-choice
    stem: |
      > The river let itself in at three in the morning and went through every room. It tried the beds. It read the photo albums. By dawn it had gone, leaving a brown line along the wallpaper, ruler-straight.
      >
      > At eight, the first gumboots came up the drive. They let themselves in. They went through every room. They carried out the beds, and pegged our photographs along the fence, one by one, to dry.

      Choose the **two** quotations that together best support this point: *The helpers rescue the same memories that the river violated.*
    options:
      - “a brown line along the wallpaper”
      - “pegged our photographs along the fence”
      - “at three in the morning”
      - “the first gumboots came up the drive”
      - “It read the photo albums”
    answers:
      - 2
      - 5
    hints:
      - Which objects stand for memories?
    solution: Photographs appear in both paragraphs. Pairing the two moments proves both halves of the point, and connects the start of the text with its end.
