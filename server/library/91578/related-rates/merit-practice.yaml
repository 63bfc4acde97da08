title: 'Practice: longer chains of rates'
minutes: 15
ask: 5
questions:
  - slug: balloon-area
    type: number
    variables:
      r: { oneOf: [4, 5, 8, 10, 20] }
      q: { from: 60, to: 300, step: 20 }
    stem: |
      A spherical balloon is filled at <<q>> cm³/s. How fast is its surface area growing when its radius is <<r>> cm? Use $V = \frac{4}{3}\pi r^3$ and $A = 4\pi r^2$. Give your answer to one decimal place.
    answer: <<round(2 q/r, 1)>>
    tolerance: 0.1
    unit: cm²/s
    mistakes:
      - answer: <<round(q r/2, 1)>>
        name: Turns a derivative upside down
        feedback: Write the chain of derivatives out, and check which one you divide by.
    hints:
      - Link the area to the volume through the radius.
    solution: |
      $\frac{dA}{dt} = 8\pi r \times \frac{1}{4\pi r^2} \times <<q>> = \frac{<<2 q>>}{r}$. At $r = <<r>>$, this is <<round(2 q/r, 1)>> cm²/s.

  - slug: sliding-ladder
    type: number
    variables:
      L: { from: 4, to: 7 }
      n: { from: 12, to: 25 }
      p: decimal(n/10)
      j: { from: 2, to: 6 }
      u: decimal(j/10)
      H: (L^2 - p^2)^0.5
    stem: |
      A ladder <<L>> m long leans on a vertical wall. Its foot slides away along level ground at <<u>> m/s. At what speed is its top falling when the foot is <<p>> m from the wall? Give your answer to three decimal places.
    answer: <<round(p u/H, 3)>>
    tolerance: 0.001
    unit: m/s
    mistakes:
      - answer: <<round(H u/p, 3)>>
        name: Turns a derivative upside down
        feedback: Write the chain of derivatives out, and check which one you divide by.
      - answer: <<round(-p u/H, 3)>>
        name: Gives a speed as a negative number
        feedback: The minus sign shows the direction. A speed is the size of the rate.
    hints:
      - Use Pythagoras to write the height in terms of the distance from the wall.
    solution: |
      $y = \sqrt{<<L^2>> - x^2}$, so $\frac{dy}{dt} = \frac{-x}{\sqrt{<<L^2>> - x^2}} \times <<u>>$. At $x = <<p>>$ this is $-<<round(p u/H, 3)>>$, so the top falls at <<round(p u/H, 3)>> m/s.

  - slug: melting-cube
    type: number
    variables:
      s: { from: 3, to: 9 }
      q: { from: 2, to: 9 }
    stem: |
      An ice cube stays a cube as it melts, losing <<q>> cm³ each hour. How fast are its edges shortening when its volume is <<s^3>> cm³? Give a positive rate. Give your answer to three decimal places.
    answer: <<round(q/(3 s^2), 3)>>
    tolerance: 0.001
    unit: cm per hour
    mistakes:
      - answer: <<round(3 s^2 q, 3)>>
        name: Turns a derivative upside down
        feedback: Write the chain of derivatives out, and check which one you divide by.
    hints:
      - Find the edge length first. Then divide by $\frac{dV}{dx}$.
    solution: |
      The edge is $x = <<s>>$, so $\frac{dV}{dx} = 3x^2 = <<3 s^2>>$. The edges shorten at $<<q>> \div <<3 s^2>> = <<round(q/(3 s^2), 3)>>$ cm per hour.
