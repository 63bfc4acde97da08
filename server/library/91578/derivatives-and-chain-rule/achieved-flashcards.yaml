type: flashcards
title: 'Flashcards: derivatives to know'
minutes: 5
cards:
  - front: The derivative of $e^{kx}$
    back: '$ke^{kx}$'
  - front: The derivative of $\ln f(x)$
    back: '$\frac{f''(x)}{f(x)}$'
  - front: The derivative of $\sin kx$
    back: '$k\cos kx$'
  - front: The derivative of $\cos kx$
    back: '$-k\sin kx$'
  - front: The derivative of $\tan x$
    back: '$\sec^2 x$'
  - front: The derivative of $\sec x$
    back: '$\sec x \tan x$'
  - front: The derivative of $\operatorname{cosec} x$
    back: '$-\operatorname{cosec} x \cot x$'
  - front: The derivative of $\cot x$
    back: '$-\operatorname{cosec}^2 x$'
  - front: The derivative of $\sqrt{x}$
    back: '$\frac{1}{2\sqrt{x}}$'
  - front: The derivative of $\frac{1}{x}$
    back: '$-\frac{1}{x^2}$'
  - front: The chain rule
    back: '$\frac{dy}{dx} = \frac{dy}{du} \times \frac{du}{dx}$'
  - front: Which angle measure does calculus use?
    back: Radians
