title: 'Practice: point, evidence, explanation'
minutes: 8
ask: 5
questions:
  - slug: best-point
    type: choice
    stem: |
      > At fifteen, Tama was the smallest thing on the field apart from the whistle. The parents lined the touchline like a jury. When he gave the penalty, his voice came out in two pieces, and somebody’s father laughed. Tama looked at his boots. Then he walked to the mark, dug in his heel, and held his arm up until it was the straightest thing in Taranaki.

      The question is “Analyse how the writer shows Tama’s experience of refereeing.” Which is the best opening point?
    options:
      - The writer says that Tama gives a penalty during a game.
      - The writer uses a simile, a metaphor and some hyperbole.
      - The writer shows that Tama feels judged but holds firm.
      - The writer is right that parents should be kinder to referees.
    answer: 3
    mistakes:
      - answer: 1
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
      - answer: 2
        name: Names a feature without its effect
        feedback: That labels the writing, but does not say what it makes the reader understand.
      - answer: 4
        name: Gives an opinion instead of analysis
        feedback: That judges the text or its topic. Your job is to explain how the writing works.
    hints:
      - A point gives an idea that answers the question.
    solution: “Feels judged but holds firm” interprets his experience, and can be proved with quotations. A summary, a list of features or an opinion cannot do that job.
  - slug: best-evidence
    type: choice
    stem: |
      > At fifteen, Tama was the smallest thing on the field apart from the whistle. The parents lined the touchline like a jury. When he gave the penalty, his voice came out in two pieces, and somebody’s father laughed. Tama looked at his boots. Then he walked to the mark, dug in his heel, and held his arm up until it was the straightest thing in Taranaki.

      Which quotation best supports the point that Tama finally asserts his authority?
    options:
      - “dug in his heel”
      - “looked at his boots”
      - “came out in two pieces”
      - “like a jury”
    answer: 1
    mistakes:
      - answer: 2
        name: Chooses evidence that does not fit the point
        feedback: Those words are in the text, but they show something else. Reread the point you must prove.
      - answer: 3
        name: Chooses evidence that does not fit the point
        feedback: Those words are in the text, but they show something else. Reread the point you must prove.
      - answer: 4
        name: Chooses evidence that does not fit the point
        feedback: Those words are in the text, but they show something else. Reread the point you must prove.
    hints:
      - Read on from the word “Then”.
    solution: “Dug in his heel” marks the spot, and also suggests refusing to give way. The other quotations show pressure or doubt.
  - slug: best-explanation
    type: choice
    stem: |
      > At fifteen, Tama was the smallest thing on the field apart from the whistle. The parents lined the touchline like a jury. When he gave the penalty, his voice came out in two pieces, and somebody’s father laughed. Tama looked at his boots. Then he walked to the mark, dug in his heel, and held his arm up until it was the straightest thing in Taranaki.

      A student writes: *The parents are “like a jury”.* Which sentence best explains this evidence?
    options:
      - A simile creates an image, so the reader can picture the scene.
      - The parents are standing in a line along the side of the field.
      - The parents have come to the game from a case at the court.
      - A jury gives verdicts, so Tama feels that he is on trial.
    answer: 4
    mistakes:
      - answer: 1
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
      - answer: 2
        name: Retells instead of analysing
        feedback: That reports what the text says. It does not explain how the writing makes meaning.
      - answer: 3
        name: Reads figurative language literally
        feedback: That treats the image as a plain fact. Ask what quality is being carried across.
    hints:
      - What does a jury do?
    solution: The explanation takes the key word, says what it brings with it, and applies that to Tama. He is meant to be the judge, but feels like the accused.
  - slug: order-paragraph
    type: ordering
    stem: |
      > At fifteen, Tama was the smallest thing on the field apart from the whistle. The parents lined the touchline like a jury. When he gave the penalty, his voice came out in two pieces, and somebody’s father laughed. Tama looked at his boots. Then he walked to the mark, dug in his heel, and held his arm up until it was the straightest thing in Taranaki.

      Put these sentences in the order point, evidence, explanation.
    order:
      - The writer shows that Tama is nervous.
      - For example, his voice comes out “in two pieces”.
      - This image of breakage suggests that his confidence has cracked too.
    hints:
      - The general claim comes before the words that prove it.
    solution: The point names the feeling. The evidence quotes the text. The explanation says how those words show the feeling.
  - slug: embed-quotation
    type: choice
    stem: |
      > At fifteen, Tama was the smallest thing on the field apart from the whistle. The parents lined the touchline like a jury. When he gave the penalty, his voice came out in two pieces, and somebody’s father laughed. Tama looked at his boots. Then he walked to the mark, dug in his heel, and held his arm up until it was the straightest thing in Taranaki.

      Which sentence quotes accurately **and** fits the quotation into its own grammar?
    options:
      - Tama seems powerless as “the tiniest person on the field”.
      - Tama seems powerless. “The smallest thing on the field.”
      - Tama seems powerless as “the smallest thing on the field”.
      - Tama seems powerless when he “the smallest thing on the field”.
    answer: 3
    mistakes:
      - answer: 1
        name: Misreads a detail
        feedback: Check each quoted word against the passage.
      - answer: 2
        name: Does not embed a quotation
        feedback: Read it aloud without the quotation marks. Is it one complete, smooth sentence?
      - answer: 4
        name: Does not embed a quotation
        feedback: Read it aloud without the quotation marks. Is it one complete, smooth sentence?
    hints:
      - Check the words against the passage, then read each sentence aloud.
    solution: The words “the smallest thing on the field” are exact, and follow naturally from “as”. A quotation should not be altered, left standing alone or forced into broken grammar.
  - slug: sentence-jobs
    type: matching
    stem: |
      > At fifteen, Tama was the smallest thing on the field apart from the whistle. The parents lined the touchline like a jury. When he gave the penalty, his voice came out in two pieces, and somebody’s father laughed. Tama looked at his boots. Then he walked to the mark, dug in his heel, and held his arm up until it was the straightest thing in Taranaki.

      Match each sentence from a student’s draft to what it does.
    pairs:
      - - A man laughs, and Tama looks down.
        - Retells events
      - - There is hyperbole in the last sentence.
        - Only names a feature
      - - I really enjoyed the ending.
        - Gives an opinion
      - - “Straightest” turns a signal into a show of pride.
        - Analyses a word
    hints:
      - Only one says how a choice creates meaning.
    solution: Only the sentence about “straightest” moves from a word to its meaning. The others summarise, label or review, and would need developing.
