title: 'Practice: linking the motion equations'
minutes: 15
ask: 5
questions:
  - slug: braking-distance
    type: number
    variables:
      a: { oneOf: [2, 4, 6] }
      p: { from: 3, to: 7 }
      u: a p
    constraints: ['u >= 10', 'u <= 28']
    stem: |
      A ute travelling at <<u>> m/s brakes with a constant acceleration of $<<-a>>$ m/s². Use calculus to find how far it travels before it stops.
    answer: <<u p/2>>
    unit: m
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Find $v$, and the time at which it is zero. Then find $s$.
    solution: |
      $v = <<u - a t>>$ is zero at $t = <<p>>$. From where braking starts, $s = <<u t - a t^2/2>>$. At $t = <<p>>$ this is <<u p/2>> m.

  - slug: acceleration-at-rest
    type: number
    variables:
      a: { from: 1, to: 3 }
      p: { from: 1, to: 4 }
      k: { from: 1, to: 9 }
    stem: |
      A robot on a straight rail has displacement $s = <<a t^3 - 3 a p^2 t + k>>$ cm after $t$ seconds, for $t \ge 0$. Find its acceleration at the moment when it is at rest.
    answer: <<6 a p>>
    unit: cm/s²
    mistakes:
      - answer: <<0>>
        name: Confuses velocity and acceleration
        feedback: Velocity is the rate of change of displacement. Acceleration is the rate of change of velocity.
    hints:
      - Solve $v = 0$, then differentiate again.
    solution: |
      $v = <<3 a t^2 - 3 a p^2>>$ is zero at $t = <<p>>$. The acceleration is $<<6 a t>>$, which is then <<6 a p>> cm/s².

  - slug: changing-acceleration
    type: number
    variables:
      a: { from: 1, to: 3 }
      u: { from: 2, to: 9 }
      k: { from: 5, to: 20, step: 5 }
      p: { from: 2, to: 4 }
    stem: |
      A toy car has acceleration $<<6 a t>>$ cm/s² after $t$ seconds. At $t = 0$ it is <<k>> cm past a mark, moving away from it at <<u>> cm/s. How far past the mark is it at $t = <<p>>$?
    answer: <<a p^3 + u p + k>>
    unit: cm
    mistakes:
      - answer: <<a p^3 + k>>
        name: Leaves out the constant of integration
        feedback: Use the given point or starting value to find the constant.
      - answer: <<a p^3 + u p>>
        name: Leaves out the constant of integration
        feedback: Use the given point or starting value to find the constant.
    hints:
      - Anti-differentiate twice, and find each constant as you go.
    solution: |
      $v = <<3 a t^2 + u>>$, so $s = <<a t^3 + u t + k>>$. At $t = <<p>>$ this is <<a p^3 + u p + k>> cm.
