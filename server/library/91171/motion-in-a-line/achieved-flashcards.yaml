type: flashcards
title: 'Flashcards: motion'
minutes: 5
cards:
  - front: Displacement
    back: Distance from the start, in a stated direction.
  - front: Velocity
    back: The rate of change of displacement, in m s⁻¹.
  - front: Acceleration
    back: The rate of change of velocity, in m s⁻².
  - front: Vector
    back: A quantity with both size and direction.
  - front: Gradient of a velocity–time graph
    back: Acceleration.
  - front: Area under a velocity–time graph
    back: Displacement.
  - front: Gradient of a displacement–time graph
    back: Velocity.
  - front: The equation of motion with no time
    back: $v_f^2 = v_i^2 + 2ad$
  - front: The equation of motion with no displacement
    back: $v_f = v_i + at$
  - front: When do the equations of motion hold?
    back: When the acceleration is constant.
  - front: What does "from rest" tell you?
    back: The initial velocity is zero.
