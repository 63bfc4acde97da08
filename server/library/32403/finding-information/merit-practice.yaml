title: 'Practice: putting facts together'
minutes: 10
ask: 5
questions:
  - slug: job-for-leo
    type: choice
    stem: |
      Read the text.

      > **Holiday jobs**
      >
      > | Job | When | You need |
      > | --- | --- | --- |
      > | Dog walker | Weekday mornings | A phone |
      > | Café helper | Weekend mornings | Closed shoes |
      > | Mail delivery | Weekend afternoons | A bike |
      > | Fruit packer | Weekday afternoons | Closed shoes |
      >
      > To apply, email Jo. For the café job only, ring Sam instead. Do not visit the office unless you are asked to.

      Leo is only free on Saturdays and Sundays. He has no bike. Which job could he do?
    options:
      - Café helper
      - Mail delivery
      - Dog walker
      - Fruit packer
    answer: 1
    mistakes:
      - answer: 2
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - Find the weekend jobs. Then check what each one needs.
    solution: Two jobs are on weekends. Mail delivery needs a bike. That leaves **café helper**.
  - slug: apply-cafe
    type: choice
    stem: |
      Read the text.

      > **Holiday jobs**
      >
      > | Job | When | You need |
      > | --- | --- | --- |
      > | Dog walker | Weekday mornings | A phone |
      > | Café helper | Weekend mornings | Closed shoes |
      > | Mail delivery | Weekend afternoons | A bike |
      > | Fruit packer | Weekday afternoons | Closed shoes |
      >
      > To apply, email Jo. For the café job only, ring Sam instead. Do not visit the office unless you are asked to.

      Mia wants the weekend morning job. How should she apply?
    options:
      - Email Sam
      - Visit the office
      - Ring Sam
      - Email Jo
    answer: 3
    mistakes:
      - answer: 4
        name: Misses a small word that changes the meaning
        feedback: Look for small words like "only", "not", "unless" and "but".
      - answer: 2
        name: Misses a small word that changes the meaning
        feedback: Look for small words like "only", "not", "unless" and "but".
    hints:
      - Find which job that is. Then read the words under the table.
    solution: The weekend morning job is café helper. For that job only, you **ring Sam**.
  - slug: shoes-after-lunch
    type: choice
    stem: |
      Read the text.

      > **Holiday jobs**
      >
      > | Job | When | You need |
      > | --- | --- | --- |
      > | Dog walker | Weekday mornings | A phone |
      > | Café helper | Weekend mornings | Closed shoes |
      > | Mail delivery | Weekend afternoons | A bike |
      > | Fruit packer | Weekday afternoons | Closed shoes |
      >
      > To apply, email Jo. For the café job only, ring Sam instead. Do not visit the office unless you are asked to.

      Which job is after midday and has a rule about what to wear?
    options:
      - Fruit packer
      - Café helper
      - Mail delivery
      - Dog walker
    answer: 1
    mistakes:
      - answer: 2
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - '"After midday" means the afternoon.'
    solution: Two jobs need closed shoes. Only **fruit packer** is in the afternoon.
  - slug: greasy-paper
    type: choice
    stem: |
      Read the text.

      > **Rubbish day in Kōwhai Street**
      >
      > Put your bins out by 7 am on Tuesday. The red bin is for rubbish. It is emptied every week. The yellow bin is for cans, paper and plastic bottles. It is emptied every second week.
      >
      > All paper can go in the yellow bin, except paper with food on it. That counts as rubbish. Never put batteries in a bin. Take them to the drop-off box at the library.

      Where should paper covered in tomato sauce go?
    options:
      - In the red bin
      - In the yellow bin
      - In the drop-off box
      - Beside the bins
    answer: 1
    mistakes:
      - answer: 2
        name: Misses a small word that changes the meaning
        feedback: Look for small words like "only", "not", "unless" and "but".
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - Read what comes after "except". Then check what each bin is for.
    solution: Paper with food on it counts as rubbish. Rubbish goes **in the red bin**.
  - slug: cans-collected
    type: choice
    stem: |
      Read the text.

      > **Rubbish day in Kōwhai Street**
      >
      > Put your bins out by 7 am on Tuesday. The red bin is for rubbish. It is emptied every week. The yellow bin is for cans, paper and plastic bottles. It is emptied every second week.
      >
      > All paper can go in the yellow bin, except paper with food on it. That counts as rubbish. Never put batteries in a bin. Take them to the drop-off box at the library.

      How often are cans taken away?
    options:
      - Once every four weeks
      - Once every two weeks
      - Once every week
      - Twice every week
    answer: 2
    mistakes:
      - answer: 3
        name: Takes a nearby detail
        feedback: That is in the text, but it answers a different question. Read the question again.
    hints:
      - Which bin do cans go in?
    solution: Cans go in the yellow bin. It is emptied "every second week", which is **once every two weeks**.
  - slug: sort-rubbish
    type: matching
    stem: |
      Read the text.

      > **Rubbish day in Kōwhai Street**
      >
      > Put your bins out by 7 am on Tuesday. The red bin is for rubbish. It is emptied every week. The yellow bin is for cans, paper and plastic bottles. It is emptied every second week.
      >
      > All paper can go in the yellow bin, except paper with food on it. That counts as rubbish. Never put batteries in a bin. Take them to the drop-off box at the library.

      Match each thing to where it goes.
    pairs:
      - - A clean newspaper
        - Yellow bin
      - - A paper bag with egg on it
        - Red bin
      - - A flat battery
        - Library
    hints:
      - Check the special rules in the last part.
    solution: Clean paper goes in the yellow bin. Paper with food on it is rubbish, so it goes in the red bin. Batteries go to the library.
