type: paper
title: Practice paper
minutes: 35
text: Read each text and its question with care. You can look back at the text as often as you like.
questions:
  - slug: market-music
    grade: achieved
    schedule: Finds a stated fact in a notice.
    type: choice
    stem: |
      Read the text.

      > **Night market at Tōtara School**
      >
      > Come along on Friday for the best kai in town! Food stalls open at 5 pm on the courts. Music starts at 6 pm in the hall. Bring your own plate to help us **reduce** waste, so less goes in the bin. All the money raised will pay for new sports gear.
      >
      > Entry is a gold coin, except for students in uniform, who get in free. If it rains, the stalls will move to the gym.

      Where will the music be?
    options:
      - In the gym
      - At the gate
      - In the hall
      - On the courts
    answer: 3
    mistakes:
      - answer: 4
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 1
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - Scan for "music".
    solution: The text says, "Music starts at 6 pm **in the hall**."
  - slug: market-reduce
    grade: achieved
    schedule: Uses nearby words to work out a meaning.
    type: choice
    stem: |
      Read the text.

      > **Night market at Tōtara School**
      >
      > Come along on Friday for the best kai in town! Food stalls open at 5 pm on the courts. Music starts at 6 pm in the hall. Bring your own plate to help us **reduce** waste, so less goes in the bin. All the money raised will pay for new sports gear.
      >
      > Entry is a gold coin, except for students in uniform, who get in free. If it rains, the stalls will move to the gym.

      What does "reduce" mean here?
    options:
      - Pay for
      - Make less
      - Make more
      - Pick up
    answer: 2
    mistakes:
      - answer: 3
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Read the rest of that sentence.
    solution: The clue is "so less goes in the bin". Reduce means **make less**.
  - slug: market-purpose
    grade: achieved
    schedule: Identifies why a text was written.
    type: choice
    stem: |
      Read the text.

      > **Night market at Tōtara School**
      >
      > Come along on Friday for the best kai in town! Food stalls open at 5 pm on the courts. Music starts at 6 pm in the hall. Bring your own plate to help us **reduce** waste, so less goes in the bin. All the money raised will pay for new sports gear.
      >
      > Entry is a gold coin, except for students in uniform, who get in free. If it rains, the stalls will move to the gym.

      What is the main purpose of this text?
    options:
      - To teach people how to cook good kai
      - To explain the rules of a sport
      - To warn people about the rain
      - To get people to come to a market
    answer: 4
    mistakes:
      - answer: 1
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 2
        name: Confuses the topic with the purpose
        feedback: That is linked to the topic. But what does the writer want the reader to do?
      - answer: 3
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
    hints:
      - Look at the first sentence.
    solution: It starts with "Come along", and tells you when and where to go.
  - slug: market-opinion
    grade: achieved
    schedule: Tells an opinion from a fact.
    type: choice
    stem: |
      Read the text.

      > **Night market at Tōtara School**
      >
      > Come along on Friday for the best kai in town! Food stalls open at 5 pm on the courts. Music starts at 6 pm in the hall. Bring your own plate to help us **reduce** waste, so less goes in the bin. All the money raised will pay for new sports gear.
      >
      > Entry is a gold coin, except for students in uniform, who get in free. If it rains, the stalls will move to the gym.

      Which of these is an opinion?
    options:
      - Music starts at 6 pm
      - It is the best kai in town
      - The stalls open at 5 pm
      - The market is on Friday
    answer: 2
    hints:
      - Which one could people disagree about?
    solution: '"Best" is what the writer thinks. The days and times can be checked.'
  - slug: walking-idea
    grade: achieved
    schedule: Identifies the main idea of a paragraph.
    type: choice
    stem: |
      Read the text.

      > Walking is an easy way to stay well. It makes your heart strong. It can clear your head after a hard day. And you do not need any special gear.

      What is the main idea?
    options:
      - Walking needs the right gear
      - Walking is simple and good for you
      - Walking makes your heart strong
      - Walking is better than all sports
    answer: 2
    mistakes:
      - answer: 3
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 4
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
      - answer: 1
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - Which answer covers every sentence?
    solution: The first sentence gives the main idea. The rest show that walking is good for you and easy.
  - slug: market-rain
    grade: merit
    schedule: Combines two rules from a notice.
    type: choice
    stem: |
      Read the text.

      > **Night market at Tōtara School**
      >
      > Come along on Friday for the best kai in town! Food stalls open at 5 pm on the courts. Music starts at 6 pm in the hall. Bring your own plate to help us **reduce** waste, so less goes in the bin. All the money raised will pay for new sports gear.
      >
      > Entry is a gold coin, except for students in uniform, who get in free. If it rains, the stalls will move to the gym.

      It is raining on Friday. Eru is a student in uniform, and he wants food. What should he do?
    options:
      - Pay a coin, and head to the gym
      - Go in free, and head to the courts
      - Pay a coin, and head to the hall
      - Go in free, and head to the gym
    answer: 4
    mistakes:
      - answer: 1
        name: Misses a small word that changes the meaning
        feedback: Look for small words like "only", "not", "unless" and "but".
      - answer: 2
        name: Misses a small word that changes the meaning
        feedback: Look for small words like "only", "not", "unless" and "but".
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - Check the rule about entry and the rule about rain.
    solution: Students in uniform get in **free**. In rain, the stalls move to the **gym**.
  - slug: birds-summary
    grade: merit
    schedule: Chooses a summary that covers the whole text.
    type: choice
    stem: |
      Read the text.

      > Two years ago, Wiremu hardly ever heard birds in his street. Rats were eating their eggs. He put a trap in his own garden, but it was **a drop in the ocean**. More rats just came from next door.
      >
      > So he knocked on every door. Some people said no at first. Now 40 homes have traps, and tūī wake the street each morning.
      >
      > "Our count found twice as many birds this spring," says Wiremu. "But we have had two warm winters, so that may have helped too."

      Which is the best summary?
    options:
      - One trap in one garden was enough to get rid of all of the rats
      - Some people said no when a neighbour knocked on the door
      - Rats are the only reason that birds die in New Zealand
      - Birds came back after a street worked together to trap rats
    answer: 4
    mistakes:
      - answer: 1
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 2
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 3
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
    hints:
      - Cover the problem, the fix and the result.
    solution: There were few birds, the street set traps together, and now there are more birds.
  - slug: birds-before
    grade: merit
    schedule: Links an action to its reason across paragraphs.
    type: choice
    stem: |
      Read the text.

      > Two years ago, Wiremu hardly ever heard birds in his street. Rats were eating their eggs. He put a trap in his own garden, but it was **a drop in the ocean**. More rats just came from next door.
      >
      > So he knocked on every door. Some people said no at first. Now 40 homes have traps, and tūī wake the street each morning.
      >
      > "Our count found twice as many birds this spring," says Wiremu. "But we have had two warm winters, so that may have helped too."

      Why did Wiremu knock on every door?
    options:
      - Rats kept coming from other gardens
      - He wanted to make money selling traps
      - The tūī were waking people too early
      - He needed help to count all the birds
    answer: 1
    mistakes:
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - '"So" links back to the sentence before it.'
    solution: His one trap did not work, because "more rats just came from next door". He needed his neighbours to trap too.
  - slug: waka-audience
    grade: merit
    schedule: Uses clues to identify the audience.
    type: choice
    stem: |
      Read the text.

      > Never held a paddle? No worries! Our Saturday waka ama class starts with how to sit in the waka. Our racing crew will be there to help, and your family can watch from the beach.

      Who is this written for?
    options:
      - People in the club's racing crew
      - People who watch from the beach
      - People who build and mend waka
      - People who are new to waka ama
    answer: 4
    mistakes:
      - answer: 1
        name: Takes someone mentioned for the audience
        feedback: They are named in the text. But who is the writer talking to?
      - answer: 2
        name: Takes someone mentioned for the audience
        feedback: They are named in the text. But who is the writer talking to?
    hints:
      - Who would need to learn how to sit in a waka?
    solution: '"Never held a paddle?" speaks to **beginners**.'
  - slug: drop-in-ocean
    grade: excellence
    schedule: Explains what a saying means in its setting.
    type: choice
    stem: |
      Read the text.

      > Two years ago, Wiremu hardly ever heard birds in his street. Rats were eating their eggs. He put a trap in his own garden, but it was **a drop in the ocean**. More rats just came from next door.
      >
      > So he knocked on every door. Some people said no at first. Now 40 homes have traps, and tūī wake the street each morning.
      >
      > "Our count found twice as many birds this spring," says Wiremu. "But we have had two warm winters, so that may have helped too."

      What does "a drop in the ocean" tell you about the first trap?
    options:
      - It was far too little to fix the problem
      - It was washed away into the sea by rain
      - It was the thing that fixed the problem
      - It was too hard for Wiremu to set up
    answer: 1
    mistakes:
      - answer: 2
        name: Takes a saying word for word
        feedback: The words paint a picture. What is really going on?
      - answer: 3
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - How much difference does one drop make to the sea?
    solution: One drop does not change the ocean. One trap was **far too little**, as more rats kept coming.
  - slug: birds-honest
    grade: excellence
    schedule: Recognises that admitting a limit makes a source more reliable.
    type: choice
    stem: |
      Read the text.

      > Two years ago, Wiremu hardly ever heard birds in his street. Rats were eating their eggs. He put a trap in his own garden, but it was **a drop in the ocean**. More rats just came from next door.
      >
      > So he knocked on every door. Some people said no at first. Now 40 homes have traps, and tūī wake the street each morning.
      >
      > "Our count found twice as many birds this spring," says Wiremu. "But we have had two warm winters, so that may have helped too."

      Why do Wiremu's last words make him seem reliable?
    options:
      - He sounds completely sure of himself
      - He shows that he enjoys warm weather
      - He admits there could be another cause
      - He proves that the traps did all of it
    answer: 3
    mistakes:
      - answer: 4
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
      - answer: 1
        name: Trusts looks or popularity
        feedback: Being popular or sounding sure does not make something true.
      - answer: 2
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
    hints:
      - Read what he says after "But".
    solution: He does not claim more than he knows. He **admits** that warm winters may have helped.
  - slug: phone-case
    grade: excellence
    schedule: Compares two sources and justifies a choice with evidence from both.
    type: written
    stem: |
      Read the text.

      > **Text 1, an ad:** Nothing can break a Tuffo phone case! Don't be the only one of your friends without one.
      >
      > **Text 2, a buyers' magazine that takes no ads:** We bought 30 Tuffo cases and dropped phones in them. All were fine from desk height. From two metres, 12 of the cases cracked.

      Which text is more reliable about how strong the case is? Use something from **both** texts to say why.
    guide:
      - grade: Meets the standard
        criteria: Chooses Text 2. Gives a strength of it, such as testing 30 cases or taking no ads, and a weakness of Text 1, such as selling the case or giving no proof.
    hints:
      - Who gains if you believe them? Who did a test?
    solution: Text 2 is more reliable. The magazine tested 30 cases and gets no money from ads. Text 1 wants to sell the case, and gives no proof that nothing can break it.
