title: 'Practice: facts, opinions and sources'
minutes: 10
ask: 5
questions:
  - slug: park-fact
    type: choice
    stem: |
      Read the text.

      > The new Kea Park playground opened in May. It is the most exciting place in town. The slide is an ugly colour. Everyone should go there.

      Which of these is a fact that you could check?
    options:
      - Everyone should go there
      - The playground opened in May
      - It is the most exciting place
      - The slide is an ugly colour
    answer: 2
    mistakes:
      - answer: 3
        name: Takes an opinion for a fact
        feedback: Could you check that by counting or measuring?
      - answer: 4
        name: Takes an opinion for a fact
        feedback: Could you check that by counting or measuring?
      - answer: 1
        name: Takes an opinion for a fact
        feedback: Could you check that by counting or measuring?
    hints:
      - Which one could you look up?
    solution: You could look up when it **opened**. The others are what the writer thinks.
  - slug: show-opinion
    type: choice
    stem: |
      Read the text.

      > The school show runs for three nights. It has 30 actors. The songs are wonderful. Tickets are sold at the office.

      Which of these is an opinion?
    options:
      - It runs for three nights
      - The office sells tickets
      - The songs are wonderful
      - The show has 30 actors
    answer: 3
    hints:
      - Which one is about what someone likes?
    solution: '"Wonderful" is what the writer feels. The other three can be checked.'
  - slug: opinion-word
    type: text
    stem: |
      Read the text.

      > The track is five kilometres long. It crosses two streams. It is a boring walk.

      Which one word shows an opinion? Type it.
    answer: boring
    hints:
      - Which word tells you how the writer feels?
    solution: '**Boring** is a feeling. Someone else might love the walk.'
  - slug: puppy-source
    type: choice
    stem: |
      Read the text.

      > Manu's puppy has stopped eating. Manu wants to know what to do. He finds four pieces of advice online.

      Whose advice is most reliable?
    options:
      - A vet who treats dogs
      - A singer with many fans
      - A shop selling dog treats
      - A friend who has a cat
    answer: 1
    mistakes:
      - answer: 2
        name: Trusts looks or popularity
        feedback: Being popular or sounding sure does not make something true.
      - answer: 3
        name: Overlooks what the source gains
        feedback: Think about who gains if you believe it.
    hints:
      - Who is trained to know about this?
    solution: A **vet** is trained to help sick animals.
  - slug: ferry-source
    type: choice
    stem: |
      Read the text.

      > Lily is taking the ferry today. It is very windy. She needs to know if the ferry is still going.

      Where should she check?
    options:
      - A popular video about ferry trips
      - A guess from a friend in another town
      - Today's update from the ferry company
      - A ferry timetable printed last year
    answer: 3
    mistakes:
      - answer: 4
        name: Uses information that has been changed
        feedback: Check whether something newer changes this.
      - answer: 1
        name: Trusts looks or popularity
        feedback: Being popular or sounding sure does not make something true.
    hints:
      - Who decides if the ferry goes?
    solution: The **ferry company** decides, and its update is from today.
  - slug: mall-rumour
    type: choice
    stem: |
      Read the text.

      > **Post from Kiwi_Kid:** My cousin's friend heard that the mall is closing down. Not sure who told her. Share this now!

      Why should you be careful about believing this?
    options:
      - The post does not have a picture in it
      - Nobody knows where the story came from
      - The post is only three sentences long
      - The writer has a cousin with a friend
    answer: 2
    mistakes:
      - answer: 3
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 4
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 1
        name: Trusts looks or popularity
        feedback: Being popular or sounding sure does not make something true.
    hints:
      - Who first said it?
    solution: The writer is "not sure who told her". With **no known source**, it is just a rumour.
