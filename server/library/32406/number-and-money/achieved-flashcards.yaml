type: flashcards
title: 'Flashcards: number words'
minutes: 4
text: Say your answer before you turn each card.
cards:
  - front: What does **total** mean?
    back: Everything added together.
  - front: What does **difference** mean?
    back: The gap between two numbers. Take the smaller from the larger.
  - front: What does **per** mean?
    back: For each one. \$20 per hour is \$20 for each hour.
  - front: How do you share equally?
    back: Divide by the number of people.
  - front: How do you find change?
    back: Take the cost away from the money paid.
  - front: Your calculator shows 7.5. How much money is that?
    back: \$7.50
  - front: Write 5 cents in dollars.
    back: \$0.05
  - front: Which is colder, −6 °C or −2 °C?
    back: −6 °C. It is further below zero.
  - front: What is an **estimate**?
    back: A rough answer from easy numbers. Use it to check your work.
  - front: Write one million in digits.
    back: 1,000,000. It has six zeros.
