- slug: top-velocity
  grade: merit
  type: number
  variables:
    p: { from: 2, to: 6 }
    u: { from: 1, to: 9 }
  stem: |
    A slider has displacement $s = <<u t + 3 p t^2 - t^3>>$ cm after $t$ seconds. Find its greatest velocity.
  answer: <<u + 3 p^2>>
  unit: cm/s
  hints:
    - Find when the acceleration is zero.
  solution: |
    $v = <<u + 6 p t - 3 t^2>>$ is greatest when $<<6 p - 6 t = 0>>$. At $t = <<p>>$, $v = <<u + 3 p^2>>$ cm/s.

- slug: catching-up
  grade: excellence
  type: expression
  variables:
    a: { from: 2, to: 7 }
  stem: |
    A boat passes a buoy at a steady $u$ m/s. At that moment a jet ski leaves the buoy from rest, following it with a constant acceleration of <<a>> m/s². How many metres from the buoy does it catch the boat? Answer in terms of $u$.
  answer: <<2 u^2/a>>
  hints:
    - Set the displacements equal.
  solution: |
    The displacements are $ut$ and $<<a t^2/2>>$. They are equal again at $t = <<2 u/a>>$, a distance of $<<2 u^2/a>>$ metres from the buoy.
