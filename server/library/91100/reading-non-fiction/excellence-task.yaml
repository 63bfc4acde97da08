type: task
title: 'Task: the weather report'
minutes: 20
text: Write 200 to 300 words, then mark your answer against the guide. A reading that differs from the model answer can earn any grade, if the text supports it.
questions:
  - slug: weather-calls
    type: written
    stem: |
      **From an invented personal essay**

      > My father rings every Sunday to tell me the rainfall. Eighteen millimetres, he says. Then he asks what we’ve had, and I, who live on the ninth floor and learn about rain from other people’s umbrellas, make something up.
      >
      > I used to think this was a failure. I have been on courses. I know that we should name our feelings, and I once spent an entire call naming mine. There was a long silence. “Well,” he said, “it’s meant to clear by Tuesday.”
      >
      > I was furious for a year. It was, I now think, the kindest thing anyone said to me that winter.
      >
      > Every morning of his life he walks to a fence post, holds a tube to the light, and attends exactly to what has fallen. Then he saves it up for me. I have bought a gauge. It is cable-tied to the balcony, where it catches almost nothing. Two millimetres, I tell him. He says we could do with more.

      Analyse how the writer explores what it means to communicate.
    guide:
      - grade: Achieved
        criteria: Explains how a quoted technique, such as the anecdote or the contrast between father and writer, shows an idea about communication.
      - grade: Merit
        criteria: Traces the writer’s change from frustration to understanding, linking techniques from across the passage.
      - grade: Excellence
        criteria: Offers a supported insight, such as how self-mockery challenges the reader’s idea of good communication, or how the last line carries two meanings.
    hints:
      - Which remarks about the weather could also be about something else?
    solution: |
      The writer argues that love can be spoken in a language that we fail to recognise. At first the calls seem empty. The father’s exact “Eighteen millimetres” is comic beside the writer, who learns of rain from “other people’s umbrellas”. Yet it is the writer who “make[s] something up”, an early hint about who is really failing to communicate.

      The persona is gently mocked. “I have been on courses” sounds smug, and “we should name our feelings” is a belief that many readers will share. So we, too, hear “it’s meant to clear by Tuesday” as a dodge. The short third paragraph then overturns that reading by placing “furious” beside “kindest”. We have to go back and hear the forecast as a metaphor: this pain will pass. By letting us make the same mistake, the writer shows how easily we confuse fluency with feeling.

      The last paragraph treats the father’s habit with reverence. He “attends exactly to what has fallen”, which could also describe a good listener. Buying a gauge means agreeing to learn his language instead of demanding that he change. That it “catches almost nothing” admits how little passes between them, and his reply, “we could do with more”, is both farm talk and the nearest he can come to saying that he misses his child. This time the writer does not translate, trusting that we have learnt to hear it.
