title: 'Practice: rates of change'
minutes: 10
ask: 5
questions:
  - slug: velocity-at-time
    type: number
    variables:
      a: { from: 1, to: 3 }
      b: { from: 1, to: 6 }
      p: { from: 3, to: 6 }
    stem: |
      A cyclist is $s = <<decimal(a/4) t^2 + b t>>$ metres past a marker after $t$ seconds. Find the velocity at $t = <<p>>$.
    answer: <<decimal(a p/2 + b)>>
    unit: m/s
    mistakes:
      - answer: <<decimal(a p/4 + b)>>
        name: Uses an average rate for an instantaneous rate
        feedback: That is an average over an interval. Use a derivative for the rate at one moment.
    hints:
      - Velocity is $\frac{ds}{dt}$.
    solution: |
      $v = <<decimal(a/2) t + b>>$. At $t = <<p>>$, this is <<decimal(a p/2 + b)>> m/s.

  - slug: filling-tank
    type: number
    variables:
      a: { from: 2, to: 5 }
      b: { from: 5, to: 20 }
      k: { from: 100, to: 400, step: 50 }
      p: { from: 3, to: 9 }
    stem: |
      A rainwater tank holds $V = <<a t^2 + b t + k>>$ litres, $t$ minutes into a storm. After how many minutes is it filling at <<2 a p + b>> litres per minute?
    answer: <<p>>
    unit: minutes
    hints:
      - Set $\frac{dV}{dt}$ equal to the rate.
    solution: |
      $<<2 a t + b = 2 a p + b>>$, so $t = <<p>>$ minutes.

  - slug: acceleration-at-time
    type: number
    variables:
      b: { from: 7, to: 12 }
      k: { from: 1, to: 5 }
      p: { from: 1, to: 3 }
    stem: |
      A jet boat's velocity is $v = <<k + b t - t^2>>$ m/s after $t$ seconds. Find its acceleration at $t = <<p>>$.
    answer: <<b - 2 p>>
    unit: m/s²
    mistakes:
      - answer: <<k + b p - p^2>>
        name: Confuses velocity and acceleration
        feedback: Velocity is the rate of change of displacement. Acceleration is the rate of change of velocity.
    hints:
      - Acceleration is $\frac{dv}{dt}$.
    solution: |
      $a = <<b - 2 t>>$, which is <<b - 2 p>> m/s² at $t = <<p>>$.
