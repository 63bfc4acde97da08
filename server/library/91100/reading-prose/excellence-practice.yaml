title: 'Practice: reading past the narrator'
minutes: 12
ask: 5
questions:
  - slug: never-jealous
    type: choice
    stem: |
      > I was never jealous of Anika. I want that understood. When she got the solo I was the first to clap, and I kept going after everyone else had stopped.
      >
      > It was only as a friend that I mentioned her top note. Someone had to. I mentioned it on Monday, and again on the bus, and once more in the wings, very gently, just as she was going on.
      >
      > You will have heard what happened. People have been kind enough to say that I stepped in beautifully, considering I could not possibly have known all the words.
      >
      > She hasn’t replied to my card. Some people can’t bear to see others do well.

      Why does the writer open with “I was never jealous of Anika. I want that understood”?
    options:
      - The forceful denial plants the very suspicion it is meant to remove.
      - The honest statement sets up the narrator as a witness we can trust.
      - The short sentences hook the reader and make us want to read on.
      - The formal wording proves that the narrator is speaking in court.
    answer: 1
    mistakes:
      - answer: 2
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
      - answer: 4
        name: Claims more than the text supports
        feedback: Try to find the words that would prove this. The text does not go that far.
    hints:
      - Had you accused the narrator of anything yet?
    solution: Nobody has mentioned jealousy until the narrator does. The insistence makes us read everything after it, even the over-long clapping, as a performance.
  - slug: very-gently
    type: choice
    stem: |
      > I was never jealous of Anika. I want that understood. When she got the solo I was the first to clap, and I kept going after everyone else had stopped.
      >
      > It was only as a friend that I mentioned her top note. Someone had to. I mentioned it on Monday, and again on the bus, and once more in the wings, very gently, just as she was going on.
      >
      > You will have heard what happened. People have been kind enough to say that I stepped in beautifully, considering I could not possibly have known all the words.
      >
      > She hasn’t replied to my card. Some people can’t bear to see others do well.

      What does the second paragraph suggest about cruelty?
    options:
      - It is sometimes needed to help a friend improve.
      - It can be carried out in the language of kindness.
      - It usually comes from one thoughtless outburst.
      - It will always be found out and punished in the end.
    answer: 2
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 3
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
      - answer: 4
        name: Swaps the idea for a general moral
        feedback: That is a ready-made lesson. Look for the idea that these details build.
    hints:
      - Set “as a friend” and “very gently” beside the number and timing of the remarks.
    solution: “Mentioned” and “gently” sound harmless. But three reminders, the last when Anika can do nothing but worry, look like a campaign. The soft words let the narrator wound and still feel innocent.
  - slug: all-the-words
    type: choice
    stem: |
      > I was never jealous of Anika. I want that understood. When she got the solo I was the first to clap, and I kept going after everyone else had stopped.
      >
      > It was only as a friend that I mentioned her top note. Someone had to. I mentioned it on Monday, and again on the bus, and once more in the wings, very gently, just as she was going on.
      >
      > You will have heard what happened. People have been kind enough to say that I stepped in beautifully, considering I could not possibly have known all the words.
      >
      > She hasn’t replied to my card. Some people can’t bear to see others do well.

      What does the writer let us infer from “I could not possibly have known all the words”?
    options:
      - The narrator bravely made up the words on the spot.
      - Anika had secretly asked the narrator to take her place.
      - The narrator is ashamed of having performed so badly.
      - The narrator had learnt the solo, hoping for this chance.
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
      - How could someone step in “beautifully”?
    solution: To step in “beautifully”, the narrator must have been ready. The narrator cannot resist repeating the praise, and so hands us the evidence. Vanity undoes the defence.
  - slug: missing-scene
    type: choice
    stem: |
      > I was never jealous of Anika. I want that understood. When she got the solo I was the first to clap, and I kept going after everyone else had stopped.
      >
      > It was only as a friend that I mentioned her top note. Someone had to. I mentioned it on Monday, and again on the bus, and once more in the wings, very gently, just as she was going on.
      >
      > You will have heard what happened. People have been kind enough to say that I stepped in beautifully, considering I could not possibly have known all the words.
      >
      > She hasn’t replied to my card. Some people can’t bear to see others do well.

      Anika’s failure on stage is covered only by “You will have heard what happened”. Which reading of this gap is best supported?
    options:
      - The narrator is too loyal to Anika to take any gain from her failure.
      - The narrator was not at the concert, and so cannot describe it.
      - The writer leaves out a scene so that the story flows more easily.
      - The narrator skips the one scene that would show the harm done.
    answer: 4
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 2
        name: Misreads a detail
        feedback: Go back to the exact words. Something in the text rules this out.
      - answer: 3
        name: Gives an effect that would fit any text
        feedback: That could be said of almost any text. What do these particular words suggest?
    hints:
      - Compare the space given to Anika’s distress with the space given to the narrator’s success.
    solution: The narrator was in the wings and saw it all, yet goes straight to the compliments. Describing Anika’s distress would make it harder to claim innocence. The omission is part of the self-defence.
  - slug: last-line-irony
    type: gaps
    stem: |
      > I was never jealous of Anika. I want that understood. When she got the solo I was the first to clap, and I kept going after everyone else had stopped.
      >
      > It was only as a friend that I mentioned her top note. Someone had to. I mentioned it on Monday, and again on the bus, and once more in the wings, very gently, just as she was going on.
      >
      > You will have heard what happened. People have been kind enough to say that I stepped in beautifully, considering I could not possibly have known all the words.
      >
      > She hasn’t replied to my card. Some people can’t bear to see others do well.

      Complete the analysis of the final sentence.
    text: |
      The narrator means it as a judgement of [[1]].
      The reader sees that it best describes [[2]].
      The writer suggests that people protect their self-image by [[3]].
    gaps:
      - type: choice
        options:
          - Anika
          - the audience
          - the narrator
        answer: 1
      - type: choice
        options:
          - the audience
          - the narrator
          - Anika
        answer: 2
      - type: choice
        options:
          - confessing their faults at once
          - avoiding all competition
          - seeing their own faults in others
        answer: 3
    hints:
      - Who in the story could not bear another person’s success?
    solution: The narrator explains Anika’s silence as envy, the feeling denied in the first line. This dramatic irony shows someone who can name the fault exactly, but only in another person.
  - slug: camping-in-the-car
    type: choice
    stem: |
      > Mum says we are camping, only in the car. We get to brush our teeth at the library. She is never hungry now, so I have her chips, and she likes the stars so much that she sits up all night with the doors locked, looking out.

      What does the writer gain by using a child as narrator?
    options:
      - We see that a simple holiday can give a family more joy than a costly one does.
      - We see that the child resents the mother and is mocking her weak excuses.
      - We see that the mother tells lies and so cares very little about her child.
      - We see both the hardship and the love that has kept it hidden from the child.
    answer: 4
    mistakes:
      - answer: 1
        name: Takes the speaker at face value
        feedback: That is how it looks on the surface. Check it against the other details.
      - answer: 2
        name: Misreads the tone
        feedback: Read the words aloud in that mood. Do all of them fit it?
      - answer: 3
        name: Uses only part of the evidence
        feedback: That fits one part of the text. Test it against the rest.
    hints:
      - Give an adult’s explanation for each detail. Why does the child not know it?
    solution: We infer that they are homeless, and that Mum goes without food and keeps watch. The child’s cheerful misreading is proof that her protection is working, which makes the passage tender as well as sad.
