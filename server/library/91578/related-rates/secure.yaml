- slug: circle-from-area
  grade: merit
  type: number
  variables:
    q: { from: 3, to: 12 }
    r: { from: 2, to: 6 }
  stem: |
    A circular spill spreads at <<q>> m² per minute. How fast is its radius growing when its area is $<<r^2>>\pi$ m²? Give your answer to three decimal places.
  answer: <<round(q/(2 * 3.14159265 r), 3)>>
  tolerance: 0.001
  unit: m per minute
  hints:
    - Find the radius first.
  solution: |
    The radius is $<<r>>$, so $\frac{dA}{dr} = <<2 r>>\pi$. Then $\frac{dr}{dt} = <<q>> \div (<<2 r>>\pi) = <<round(q/(2 * 3.14159265 r), 3)>>$ m per minute.

- slug: lighthouse-beam
  grade: excellence
  type: expression
  variables:
    d: { from: 2, to: 6 }
    w: { from: 2, to: 9 }
  stem: |
    A lighthouse is <<d>> km from the nearest point, P, of a straight shore. Its beam turns at <<w>> radians per minute. Find the speed of the spot of light along the shore, in km per minute, when it is $x$ km from P. Answer in terms of $x$.
  answer: <<w (x^2 + d^2)/d>>
  hints:
    - Write $x$ using $\tan\theta$.
  solution: |
    $x = <<d>>\tan\theta$, so $\frac{dx}{dt} = <<d w>>(1 + \tan^2\theta)$. With $\tan\theta = \frac{x}{<<d>>}$, this is $<<w (x^2 + d^2)/d>>$.
