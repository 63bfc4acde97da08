title: 'Practice: summing up a text'
minutes: 10
ask: 5
questions:
  - slug: garden-summary
    type: choice
    stem: |
      Read the text.

      > A year ago, the land behind our school was full of weeds. Nobody went there. Then some students asked to start a garden.
      >
      > It was not easy. Snails ate the first lettuces. In summer, the beans dried out. So the students put up nets and took turns watering.
      >
      > Now the garden feeds ten families each week. Neighbours who had never met stop to chat at the gate. "We set out to grow food," says Hana, 15. "We grew a lot more than that."

      Which is the best summary?
    options:
      - Students worked hard to turn unused land into a useful garden
      - Students lost their lettuces and beans to snails and dry weather
      - The land behind the school is full of weeds and nobody goes there
      - Every school should make its students grow their own food
    answer: 1
    mistakes:
      - answer: 2
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 3
        name: Uses information that has been changed
        feedback: Check whether something newer changes this.
      - answer: 4
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
    hints:
      - A summary covers the start, the middle and the end.
    solution: The land was unused, the students solved problems, and now the garden helps people. Only one answer covers all three.
  - slug: garden-labels
    type: ordering
    stem: |
      Read the text.

      > A year ago, the land behind our school was full of weeds. Nobody went there. Then some students asked to start a garden.
      >
      > It was not easy. Snails ate the first lettuces. In summer, the beans dried out. So the students put up nets and took turns watering.
      >
      > Now the garden feeds ten families each week. Neighbours who had never met stop to chat at the gate. "We set out to grow food," says Hana, 15. "We grew a lot more than that."

      Put these labels in the same order as the paragraphs.
    order:
      - How it began
      - Problems on the way
      - What it gives people
    hints:
      - Say what each paragraph is about in a few words.
    solution: The first paragraph tells how it began. The second is about snails and dry beans. The third tells what the garden gives people.
  - slug: garden-support
    type: choice
    stem: |
      Read the text.

      > A year ago, the land behind our school was full of weeds. Nobody went there. Then some students asked to start a garden.
      >
      > It was not easy. Snails ate the first lettuces. In summer, the beans dried out. So the students put up nets and took turns watering.
      >
      > Now the garden feeds ten families each week. Neighbours who had never met stop to chat at the gate. "We set out to grow food," says Hana, 15. "We grew a lot more than that."

      Which detail best shows that the students did not give up?
    options:
      - Snails ate the first lettuces they grew
      - Neighbours stop to chat at the gate
      - The land used to be full of weeds
      - They put up nets and took turns watering
    answer: 4
    mistakes:
      - answer: 1
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 2
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - What did they do after things went wrong?
    solution: After losing plants, they **put up nets and took turns watering**. That shows they kept trying.
  - slug: sleep-heading
    type: choice
    stem: |
      Read the text.

      > Sleep helps you in many ways. While you rest, your brain stores what you learned that day. Your body repairs itself after sport. A good sleep can even put you in a better mood.
      >
      > Small changes can make it easier to sleep. Go to bed at the same time each night. Keep your room dark. Leave your phone in another room.

      Which heading best fits the **second** paragraph?
    options:
      - Keeping your room dark
      - How to choose a phone
      - How to sleep better
      - Why sleep is good for you
    answer: 3
    mistakes:
      - answer: 4
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 1
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
    hints:
      - What do the three tips have in common?
    solution: The second paragraph gives tips for sleeping better. The first says why sleep is good.
  - slug: sleep-summary
    type: choice
    stem: |
      Read the text.

      > Sleep helps you in many ways. While you rest, your brain stores what you learned that day. Your body repairs itself after sport. A good sleep can even put you in a better mood.
      >
      > Small changes can make it easier to sleep. Go to bed at the same time each night. Keep your room dark. Leave your phone in another room.

      Which is the best summary of the whole text?
    options:
      - Sleep is good for you, and simple habits can help
      - Sleep helps your body to repair itself after sport
      - Phones are the only reason that people sleep badly
      - Most people need to spend much less time in bed
    answer: 1
    mistakes:
      - answer: 2
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 3
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Join the ideas of both paragraphs.
    solution: The first paragraph says sleep is good for you. The second gives simple habits that help.
  - slug: sleep-support
    type: choice
    stem: |
      Read the text.

      > Sleep helps you in many ways. While you rest, your brain stores what you learned that day. Your body repairs itself after sport. A good sleep can even put you in a better mood.
      >
      > Small changes can make it easier to sleep. Go to bed at the same time each night. Keep your room dark. Leave your phone in another room.

      Which detail best supports the idea that sleep helps with schoolwork?
    options:
      - Your body repairs itself after sport
      - You should keep your room dark
      - You should go to bed at a set time
      - Your brain stores what you learned
    answer: 4
    mistakes:
      - answer: 1
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 2
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - Which detail is about learning?
    solution: Schoolwork is about learning. The text says your brain **stores what you learned** while you rest.
