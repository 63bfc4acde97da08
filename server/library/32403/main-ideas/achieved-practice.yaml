title: 'Practice: what it is mostly about'
minutes: 10
ask: 5
questions:
  - slug: flax-idea
    type: choice
    stem: |
      Read the text.

      > Harakeke, or flax, is a very useful plant. People weave its leaves into baskets and mats. The strong threads inside can be made into rope. Its flowers give food to birds such as tūī.

      What is the main idea?
    options:
      - Harakeke can make rope
      - All plants are useful
      - Harakeke is easy to grow
      - Harakeke has many uses
    answer: 4
    mistakes:
      - answer: 1
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 2
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Which answer fits every sentence?
    solution: The first sentence says it is very useful. Each sentence after that gives a use.
  - slug: flax-detail
    type: choice
    stem: |
      Read the text.

      > Harakeke, or flax, is a very useful plant. People weave its leaves into baskets and mats. The strong threads inside can be made into rope. Its flowers give food to birds such as tūī.

      Which new sentence would fit the main idea best?
    options:
      - Pine trees can grow very tall in a few years.
      - Some people find the word hard to spell.
      - Many kinds of birds build nests in spring.
      - Its leaves can also be made into fishing nets.
    answer: 4
    hints:
      - The new sentence should give one more use.
    solution: The text lists uses of harakeke. Making fishing nets is one more use.
  - slug: walk-title
    type: choice
    stem: |
      Read the text.

      > It pays to get ready before a bush walk. Check the weather. Pack water and a warm top. Tell someone where you are going. A few minutes of planning can keep you safe.

      Which title fits best?
    options:
      - Stay out of the bush
      - Our best bush tracks
      - Plan before you walk
      - Pack a warm top
    answer: 3
    mistakes:
      - answer: 4
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 1
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Read the first and last sentences.
    solution: The text starts with getting ready and ends with planning. A warm top is just one tip.
  - slug: walk-detail
    type: choice
    stem: |
      Read the text.

      > It pays to get ready before a bush walk. Check the weather. Pack water and a warm top. Tell someone where you are going. A few minutes of planning can keep you safe.

      Which sentence is just one small tip, and not the main idea?
    options:
      - It pays to get ready before a bush walk.
      - A few minutes of planning can keep you safe.
      - Check the weather.
    answer: 3
    hints:
      - Two of these sum up the whole text.
    solution: '"Check the weather" is one tip. The other two sentences give the big idea, which is to plan.'
  - slug: library-idea
    type: choice
    stem: |
      Read the text.

      > Our library has much more than books. You can use a computer or borrow a board game. There is homework help on Mondays. You can even record a song in the music room.

      What is the main idea?
    options:
      - The library needs a new music room
      - You can do many things at the library
      - You can get homework help on Mondays
      - Nobody reads library books any more
    answer: 2
    mistakes:
      - answer: 3
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 4
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
      - answer: 1
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - What do all the details show?
    solution: Computers, games, homework help and music are all things you can do at the library.
  - slug: bike-title
    type: choice
    stem: |
      Read the text.

      > Ana found an old bike in her uncle's shed. It was covered in rust. First she washed it. Then she fixed the flat tyre. Her uncle gave her a new chain, and she put it on. Last of all, she painted the bike green. It took three weekends, but now she rides it to school every day.

      Which title fits best?
    options:
      - A tin of green paint
      - Why bikes beat buses
      - New life for an old bike
      - How to fix a flat bike tyre
    answer: 3
    mistakes:
      - answer: 4
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 1
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - The title should fit the start, the middle and the end.
    solution: The whole story is about making an old bike good again. The tyre and the paint are details.
