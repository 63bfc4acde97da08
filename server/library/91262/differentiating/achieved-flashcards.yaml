type: flashcards
title: 'Flashcards: the language of calculus'
minutes: 5
cards:
  - front: The derivative of $ax^n$
    back: '$nax^{n-1}$'
  - front: The derivative of a constant
    back: '$0$'
  - front: The derivative of $kx$
    back: '$k$'
  - front: The derivative of $\frac{1}{3}x^3$
    back: '$x^2$'
  - front: Two ways to write a derivative
    back: '$f''(x)$ and $\frac{dy}{dx}$'
  - front: What is a tangent?
    back: A line that touches a curve at a point and has the same gradient there
  - front: What does $f(2)$ give?
    back: The height of the graph at $x = 2$
  - front: "What does $f'(2)$ give?"
    back: The gradient of the graph at $x = 2$
  - front: "What does $f'(x) > 0$ mean?"
    back: The graph is rising from left to right
  - front: "What does $f'(x) = 0$ mean?"
    back: The tangent is horizontal
