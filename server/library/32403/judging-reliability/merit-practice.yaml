title: 'Practice: spotting warning signs'
minutes: 10
ask: 5
questions:
  - slug: scam-sign
    type: choice
    stem: |
      Read the text.

      > **Message from an unknown number**
      >
      > Great news! You have won a new phone from Tahi Mobile. To get it, tap this link and type in your bank card number and PIN. You have only ten minutes. Do not tell anyone.

      What is the strongest sign that this is a scam?
    options:
      - It starts with the words "Great news"
      - It is written in short sentences
      - It asks for your card number and PIN
      - It gives the name of a phone company
    answer: 3
    mistakes:
      - answer: 4
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 1
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 2
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
    hints:
      - What could the sender take from you?
    solution: Nobody needs your **PIN** to give you a prize. The sender wants your money.
  - slug: scam-secret
    type: choice
    stem: |
      Read the text.

      > **Message from an unknown number**
      >
      > Great news! You have won a new phone from Tahi Mobile. To get it, tap this link and type in your bank card number and PIN. You have only ten minutes. Do not tell anyone.

      Why does the sender say, "Do not tell anyone"?
    options:
      - Someone might feel sad that they lost
      - The sender wants to surprise your whole family
      - The sender has no more phones to give
      - Someone might warn you that it is a trick
    answer: 4
    mistakes:
      - answer: 1
        name: Overlooks what the source gains
        feedback: Think about who gains if you believe it.
      - answer: 2
        name: Overlooks what the source gains
        feedback: Think about who gains if you believe it.
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - What might an adult say if you showed them?
    solution: Another person could spot the scam and **warn you**. The sender does not want that.
  - slug: scam-check
    type: choice
    stem: |
      Read the text.

      > **Message from an unknown number**
      >
      > Great news! You have won a new phone from Tahi Mobile. To get it, tap this link and type in your bank card number and PIN. You have only ten minutes. Do not tell anyone.

      What is the safest way to check this message?
    options:
      - Tap the link to see if it looks real
      - Reply and ask the sender if it is true
      - Type in the card number but not the PIN
      - Ring the number on your own phone bill
    answer: 4
    mistakes:
      - answer: 1
        name: Trusts looks or popularity
        feedback: Being popular or sounding sure does not make something true.
      - answer: 2
        name: Overlooks what the source gains
        feedback: Think about who gains if you believe it.
    hints:
      - Which way does not depend on the sender?
    solution: Use **a number you already know**. A link or a reply takes you straight back to the sender.
  - slug: review-bias
    type: choice
    stem: |
      Read the text.

      > **The best scooter ever!** By Dev, six years ago
      >
      > The Whizz is perfect. There is not one bad thing about it. It is also the cheapest scooter in the shops right now. It weighs four kilograms and comes in red or blue.
      >
      > *Whizz paid Dev to write this review.*

      Why might this review be one-sided?
    options:
      - The scooter comes in two colours
      - The review tells you the weight
      - The scooter company paid the writer
      - The writer gives only a first name
    answer: 3
    mistakes:
      - answer: 4
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 1
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 2
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
    hints:
      - Read the small print.
    solution: '**Whizz paid Dev**, so Dev has a reason to leave out anything bad.'
  - slug: review-date
    type: choice
    stem: |
      Read the text.

      > **The best scooter ever!** By Dev, six years ago
      >
      > The Whizz is perfect. There is not one bad thing about it. It is also the cheapest scooter in the shops right now. It weighs four kilograms and comes in red or blue.
      >
      > *Whizz paid Dev to write this review.*

      The review is six years old. Which claim is most likely to be out of date?
    options:
      - Whizz paid for the review
      - It is the cheapest in the shops
      - The scooter is called the Whizz
      - The review was written by Dev
    answer: 2
    hints:
      - Which thing changes over time?
    solution: Prices change, and new scooters come out. It may no longer be **the cheapest**.
  - slug: review-next
    type: choice
    stem: |
      Read the text.

      > **The best scooter ever!** By Dev, six years ago
      >
      > The Whizz is perfect. There is not one bad thing about it. It is also the cheapest scooter in the shops right now. It weighs four kilograms and comes in red or blue.
      >
      > *Whizz paid Dev to write this review.*

      What would best help you decide if the Whizz is good?
    options:
      - Another review that Whizz paid Dev to write
      - The number of likes that this review has had
      - New reviews from owners who were not paid
      - The newest ad on the Whizz company website
    answer: 3
    mistakes:
      - answer: 4
        name: Overlooks what the source gains
        feedback: Think about who gains if you believe it.
      - answer: 1
        name: Overlooks what the source gains
        feedback: Think about who gains if you believe it.
      - answer: 2
        name: Trusts looks or popularity
        feedback: Being popular or sounding sure does not make something true.
    hints:
      - This review has two problems. Which answer fixes both?
    solution: The review is old and paid for. **New, unpaid reviews** fix both problems.
