type: flashcards
title: 'Flashcards: algebra'
minutes: 5
cards:
  - front: Like terms
    back: Terms with the same letters to the same powers
  - front: Expand $a(b + c)$
    back: $ab + ac$
  - front: Expand $(a + b)^2$
    back: $a^2 + 2ab + b^2$
  - front: Factorise $a^2 - b^2$
    back: $(a + b)(a - b)$
  - front: $x^m \times x^n$
    back: $x^{m+n}$
  - front: $x^m \div x^n$
    back: $x^{m-n}$
  - front: $(x^m)^n$
    back: $x^{mn}$
  - front: $x^0$, where $x \ne 0$
    back: $1$
  - front: The first step in factorising
    back: Look for a common factor
  - front: How do you check a factorisation?
    back: Expand it again
