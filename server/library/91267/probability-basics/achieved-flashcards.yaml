type: flashcards
title: 'Flashcards: key ideas'
minutes: 5
cards:
  - front: What values can a probability take?
    back: From 0 (impossible) to 1 (certain).
  - front: Theoretical probability
    back: Outcomes in the event divided by all outcomes, when they are equally likely.
  - front: Experimental probability
    back: The times an event happened, divided by the number of trials.
  - front: The probability of "not A"
    back: $1 - P(A)$
  - front: Expected number
    back: The number of trials times the probability.
  - front: Must the expected number happen?
    back: No. It is a long-run average.
  - front: How can you improve an experimental probability?
    back: Carry out more trials.
  - front: Outcome
    back: One possible result of a trial.
  - front: Event
    back: A set of outcomes, such as rolling an even number.
  - front: What do the probabilities of all the outcomes add to?
    back: Exactly 1.
