title: 'Practice: modelling motion'
minutes: 20
ask: 5
questions:
  - slug: total-distance
    type: number
    variables:
      a: { from: 1, to: 3 }
      p: { from: 3, to: 6 }
      n: { from: 1, to: 4 }
      T: p + n
    constraints: ['n < p']
    stem: |
      A model train on a straight track has velocity $v = <<2 a p - 2 a t>>$ cm/s after $t$ seconds. Find the total distance that it travels in the first <<T>> seconds.
    answer: <<a p^2 + a n^2>>
    unit: cm
    mistakes:
      - answer: <<a p^2 - a n^2>>
        name: Confuses distance and displacement
        feedback: That is how far it ends up from the start. Did it travel one way the whole time?
    hints:
      - Does the train change direction?
    solution: |
      From its start, $s = <<2 a p t - a t^2>>$. It turns at $t = <<p>>$, where $s = <<a p^2>>$. At $t = <<T>>$, $s = <<a p^2 - a n^2>>$, so it has come back <<a n^2>> cm. The total is <<a p^2 + a n^2>> cm.

  - slug: general-stopping
    type: expression
    variables:
      a: { from: 2, to: 9 }
    stem: |
      A car travelling at $u$ m/s brakes with a constant acceleration of $<<-a>>$ m/s². Use calculus to find its stopping distance in metres, in terms of $u$.
    answer: <<u^2/(2 a)>>
    mistakes:
      - answer: <<u/a>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Find the stopping time in terms of $u$, and put it into $s$.
    solution: |
      $v = <<u - a t>>$ is zero at $t = <<u/a>>$. Then $s = <<u t - a t^2/2>> = <<u^2/a>> - <<u^2/(2 a)>> = <<u^2/(2 a)>>$. Twice the speed needs four times the distance.

  - slug: greatest-lead
    type: number
    variables:
      p: { from: 2, to: 5 }
      a: { from: 1, to: 3 }
      u: 3 a p^2
    stem: |
      Two toy cars are level at $t = 0$. One moves at a steady <<u>> cm/s. The other starts from rest in the same direction, with acceleration $<<6 a t>>$ cm/s² after $t$ seconds. Find the first car's greatest lead.
    answer: <<2 a p^3>>
    unit: cm
    mistakes:
      - answer: <<p>>
        name: Stops before the quantity asked for
        feedback: That is a value on the way. Read again what the question asks for.
    hints:
      - Write each displacement, then maximise their difference.
    solution: |
      The second car has $v = <<3 a t^2>>$ and $s = <<a t^3>>$. The lead is $<<u t - a t^3>>$. Its derivative, $<<u - 3 a t^2>>$, changes from positive to negative at $t = <<p>>$. The lead is then <<2 a p^3>> cm.
