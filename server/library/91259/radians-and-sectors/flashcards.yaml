type: flashcards
title: 'Flashcards: rules and radians'
minutes: 5
cards:
  - front: The sine rule
    back: $\frac{a}{\sin A} = \frac{b}{\sin B}$
  - front: The cosine rule, for a side
    back: $a^2 = b^2 + c^2 - 2bc\cos A$
  - front: The cosine rule, for an angle
    back: $\cos A = \frac{b^2 + c^2 - a^2}{2bc}$
  - front: One radian
    back: The angle at which the arc equals the radius
  - front: 180° in radians
    back: $\pi$
  - front: 60° in radians
    back: $\frac{\pi}{3}$
  - front: Degrees to radians
    back: Multiply by $\frac{\pi}{180}$
  - front: Radians to degrees
    back: Multiply by $\frac{180}{\pi}$
  - front: Arc length
    back: $r\theta$, with $\theta$ in radians
  - front: Sector area
    back: $\frac{1}{2}r^2\theta$, with $\theta$ in radians
