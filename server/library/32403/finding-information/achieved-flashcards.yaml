type: flashcards
title: 'Flashcards: reading for facts'
minutes: 4
text: Say your answer before you turn each card.
cards:
  - front: What is **scanning**?
    back: Looking quickly through a text for one fact.
  - front: What is a **key word**?
    back: A word in the question that matters most. Look for it in the text.
  - front: A question starts with **who**. What do you look for?
    back: A person.
  - front: A question starts with **when**. What do you look for?
    back: A time or a day.
  - front: A question starts with **where**. What do you look for?
    back: A place.
  - front: A question starts with **why**. What do you look for?
    back: A reason. It may come after "because".
  - front: What is a **heading**?
    back: A short title that says what a part of the text is about.
  - front: '"Open daily **except** Monday." Is it open on Monday?'
    back: No. It is open on all the other days.
  - front: What are **weekdays**?
    back: Monday to Friday.
  - front: You have found your key word. What next?
    back: Slow down and read the whole sentence.
