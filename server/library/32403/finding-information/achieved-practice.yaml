title: 'Practice: finding one fact'
minutes: 10
ask: 5
questions:
  - slug: pool-opens
    type: choice
    stem: |
      Read the text.

      > **Fern Bay Pool**
      >
      > **Hours:** We open at 6 am on weekdays and 9 am on weekends. We close at 7 pm every day.
      >
      > **What to bring:** Bring a towel. You can borrow goggles from the front desk. Get a locker key from the café.
      >
      > **Safety:** Children under eight must swim with an adult. No glass is allowed.

      When does the pool open on weekends?
    options:
      - 9 am
      - 6 am
      - 7 pm
      - 8 am
    answer: 1
    mistakes:
      - answer: 2
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - Find the word "weekends".
    solution: Under **Hours**, it says "9 am on weekends". 6 am is for weekdays.
  - slug: locker-key
    type: choice
    stem: |
      Read the text.

      > **Fern Bay Pool**
      >
      > **Hours:** We open at 6 am on weekdays and 9 am on weekends. We close at 7 pm every day.
      >
      > **What to bring:** Bring a towel. You can borrow goggles from the front desk. Get a locker key from the café.
      >
      > **Safety:** Children under eight must swim with an adult. No glass is allowed.

      Where do you get a locker key?
    options:
      - From a lifeguard
      - From the gate
      - From the café
      - From the front desk
    answer: 3
    mistakes:
      - answer: 4
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 1
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Scan for the word "locker".
    solution: The text says, "Get a locker key from the café." The front desk is for goggles.
  - slug: borrow
    type: text
    stem: |
      Read the text.

      > **Fern Bay Pool**
      >
      > **Hours:** We open at 6 am on weekdays and 9 am on weekends. We close at 7 pm every day.
      >
      > **What to bring:** Bring a towel. You can borrow goggles from the front desk. Get a locker key from the café.
      >
      > **Safety:** Children under eight must swim with an adult. No glass is allowed.

      What can you borrow from the front desk? Type one word.
    answer: goggles
    alsoAccept:
      - goggle
      - some goggles
      - the goggles
    hints:
      - Scan for the word "borrow".
    solution: The text says, "You can borrow **goggles** from the front desk."
  - slug: uncle-gave
    type: choice
    stem: |
      Read the text.

      > Ana found an old bike in her uncle's shed. It was covered in rust. First she washed it. Then she fixed the flat tyre. Her uncle gave her a new chain, and she put it on. Last of all, she painted the bike green. It took three weekends, but now she rides it to school every day.

      What new part did Ana's uncle give her?
    options:
      - A tyre
      - A seat
      - A bell
      - A chain
    answer: 4
    mistakes:
      - answer: 1
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Find the word "gave".
    solution: The text says, "Her uncle gave her a new **chain**."
  - slug: bike-order
    type: ordering
    stem: |
      Read the text.

      > Ana found an old bike in her uncle's shed. It was covered in rust. First she washed it. Then she fixed the flat tyre. Her uncle gave her a new chain, and she put it on. Last of all, she painted the bike green. It took three weekends, but now she rides it to school every day.

      Put what Ana did in order, from first to last.
    order:
      - Washed the bike
      - Fixed the tyre
      - Put on the chain
      - Painted the bike
    hints:
      - Look for "first", "then" and "last of all".
    solution: First she washed it. Then she fixed the tyre and put on the chain. Last of all, she painted it.
  - slug: bike-found
    type: choice
    stem: |
      Read the text.

      > Ana found an old bike in her uncle's shed. It was covered in rust. First she washed it. Then she fixed the flat tyre. Her uncle gave her a new chain, and she put it on. Last of all, she painted the bike green. It took three weekends, but now she rides it to school every day.

      Where did Ana find the bike?
    options:
      - In a shed
      - At school
      - In a shop
      - At a park
    answer: 1
    mistakes:
      - answer: 2
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Find the word "found".
    solution: The first sentence says she found it "in her uncle's **shed**".
