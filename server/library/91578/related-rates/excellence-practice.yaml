title: 'Practice: finding the relationship'
minutes: 20
ask: 5
questions:
  - slug: cone-in-general
    type: expression
    variables:
      n: { from: 2, to: 5 }
      R: { from: 5, to: 20, step: 5 }
      q: { from: 2, to: 9 }
    stem: |
      A cone stands point down. It is <<n R>> cm deep, with a top radius of <<R>> cm. Water flows in at <<q>> cm³/s. Find the rate at which the depth $h$ rises, in cm/s, exactly and in terms of $h$. A cone has volume $\frac{1}{3}\pi r^2 h$.
    answer: <<q n^2>>/(pi h^2)
    mistakes:
      - answer: <<n^2>>/(pi h^2)
        name: Leaves out a link in a chain of rates
        feedback: Write the chain rule for the rate you want, and check that you used every link.
    hints:
      - Use similar triangles to write $r$ in terms of $h$.
    solution: |
      $r = \frac{h}{<<n>>}$, so $V = \frac{\pi h^3}{<<3 n^2>>}$ and $\frac{dV}{dh} = \frac{\pi h^2}{<<n^2>>}$. Dividing $<<q>>$ by this gives $\frac{<<q n^2>>}{\pi h^2}$.

  - slug: tracking-camera
    type: number
    variables:
      d: { from: 20, to: 60, step: 10 }
      H: { from: 10, to: 50, step: 10 }
      u: { from: 3, to: 8 }
    stem: |
      A drone rises straight up at <<u>> m/s from a point on level ground <<d>> m from a camera. The camera is at ground level. How fast is the angle of elevation growing when the drone is <<H>> m high? Give your answer to three decimal places.
    answer: <<round(u d/(d^2 + H^2), 3)>>
    tolerance: 0.001
    unit: radians per second
    mistakes:
      - answer: <<round(d/(d^2 + H^2), 3)>>
        name: Leaves out a link in a chain of rates
        feedback: Write the chain rule for the rate you want, and check that you used every link.
    hints:
      - Write the height using $\tan\theta$, and recall that $\sec^2\theta = 1 + \tan^2\theta$.
    solution: |
      $h = <<d>>\tan\theta$, so $\frac{dh}{d\theta} = <<d>>(1 + \tan^2\theta)$. Here $\tan\theta = <<H/d>>$, which gives $<<(d^2 + H^2)/d>>$. Dividing $<<u>>$ by this gives <<round(u d/(d^2 + H^2), 3)>> radians per second.

  - slug: lengthening-shadow
    type: expression
    variables:
      H: { from: 4, to: 9 }
      u: { from: 2, to: 4 }
    stem: |
      A runner who is $h$ metres tall moves at <<u>> m/s along level ground, straight away from a street light <<H>> m high. How fast does her shadow lengthen, in m/s? Answer in terms of $h$.
    answer: <<u>>h/(<<H>> - h)
    mistakes:
      - answer: h/(<<H>> - h)
        name: Leaves out a link in a chain of rates
        feedback: Write the chain rule for the rate you want, and check that you used every link.
    hints:
      - Let her be $x$ metres from the light, with a shadow of length $s$. Use similar triangles.
    solution: |
      $\frac{s}{h} = \frac{x + s}{<<H>>}$, so $s = \frac{hx}{<<H>> - h}$. Then $\frac{ds}{dt} = \frac{ds}{dx} \times <<u>> = \frac{<<u>>h}{<<H>> - h}$. It does not depend on how far away she is.
