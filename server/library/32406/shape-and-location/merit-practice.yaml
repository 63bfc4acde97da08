title: 'Practice: scales and mirror lines'
minutes: 10
ask: 5
questions:
  - slug: track-length
    type: number
    variables:
      a: { from: 3, to: 9 }
      b: { from: 2, to: 8 }
      s: { oneOf: [200, 250, 500] }
    constraints:
      - a + b != (a + b) s/1000
      - (a + b) s != (a + b) s/1000
    stem: On a map, 1 cm stands for <<s>> m. A track goes <<a>> cm north, then <<b>> cm east. How long is the real track, in **kilometres**? Do not round.
    answer: <<decimal((a + b) s/1000)>>
    unit: km
    mistakes:
      - answer: <<decimal(a + b)>>
        name: Ignores the scale
        feedback: Check what each step on the scale stands for.
      - answer: <<decimal((a + b) s)>>
        name: Stops before the last step
        feedback: That is a step on the way. Read the question again. What does it ask for?
    hints:
      - Add the map lengths. Use the scale. Then change metres to kilometres.
    solution: |
      The track is <<a + b>> cm on the map. <<a + b>> × <<s>> = <<(a + b) s>> m.

      Divide by 1000 to get **<<decimal((a + b) s/1000)>> km**.
  - slug: treasure-hunt
    type: plot
    variables:
      a: { from: 1, to: 4 }
      b: { from: 6, to: 9 }
      p: { from: 2, to: 5 }
      q: { from: 2, to: 5 }
      s: { oneOf: [10, 20, 50] }
    constraints:
      - p != q
    stem: Each square is <<s>> m wide. North is up. From the start, walk <<p s>> m east, then <<q s>> m south. Mark where you finish.
    graph:
      alt: A grid with the start at (<<a>>, <<b>>).
      x: { from: 0, to: 10, step: 1 }
      y: { from: 0, to: 10, step: 1 }
      points:
        - at:
            - <<a>>
            - <<b>>
          label: Start
    count: 1
    answer:
      - - <<a + p>>
        - <<b - q>>
    hints:
      - Divide each distance by <<s>> to get squares. East is right, and south is down.
    solution: Go <<p>> squares right and <<q>> squares down. You finish at **(<<a + p>>, <<b - q>>)**.
  - slug: mirror-pattern
    type: plot
    variables:
      k: { from: 4, to: 6 }
      p: { from: 1, to: 3 }
      q: { from: 1, to: 3 }
      b: { from: 2, to: 4 }
      c: { from: 6, to: 8 }
    constraints:
      - p != q
    stem: You are making a pattern. Flip both dots in the dashed mirror line. Mark the two places where they land.
    graph:
      alt: Dots at (<<k - p>>, <<b>>) and (<<k - q>>, <<c>>). An upright mirror line is <<k>> squares across.
      x: { from: 0, to: 10, step: 1 }
      y: { from: 0, to: 10, step: 1 }
      points:
        - at:
            - <<k - p>>
            - <<b>>
        - at:
            - <<k - q>>
            - <<c>>
      segments:
        - from:
            - <<k>>
            - <<0>>
          to:
            - <<k>>
            - <<10>>
          dashed: true
    count: 2
    answer:
      - - <<k + p>>
        - <<b>>
      - - <<k + q>>
        - <<c>>
    mistakes:
      - answer:
          - - <<k + q>>
            - <<b>>
          - - <<k + p>>
            - <<c>>
        name: Slides instead of flipping
        feedback: The new point must be as far from the mirror line as the old point is.
    hints:
      - Count from each dot to the line. Go the same distance on the other side.
    solution: Each dot keeps its height, and its distance from the line. They land at **(<<k + p>>, <<b>>)** and **(<<k + q>>, <<c>>)**.
