- slug: edge-of-a-stone-cube
  grade: achieved
  type: expression
  variables:
    stone: { oneOf: [Ōamaru stone, Tākaka marble, Timaru bluestone] }
    a: { from: 2, to: 6 }
    m: { from: 2, to: 7 }
  stem: |
    A sculptor orders a cube of <<stone>> with a volume of $<<a^3 x^(3 m)>>$ cm³, where $x$ is positive.

    Find the length of one edge, in centimetres. Simplify fully, and leave out the unit.
  answer: <<a x^m>>
  form: simplified
  positive: true
  mistakes:
    - answer: <<a^3 x^m>>
      name: Does not raise the coefficient to the power
      feedback: The cube root applies to the number in front as well.
    - answer: <<a x^(3 m)>>
      name: Applies the index to the coefficient only
      feedback: The cube root applies to the power of $x$ as well.
    - answer: <<(a^3/3) x^m>>
      name: Multiplies the base by the index
      feedback: The cube root of a number is not a third of it. Cube your answer to check it.
  hints:
    - Take the cube root of the number and of the power separately.
  solution: |
    The edge is the cube root of the volume, which is the power $\frac{1}{3}$. It applies to both factors.

    $$(<<a^3 x^(3 m)>>)^{1/3} = <<a^3>>^{1/3} \times x^{<<3 m>>/3} = <<a x^m>>$$

- slug: mass-from-heart-rate
  grade: merit
  type: number
  variables:
    place: { oneOf: [Auckland, Hamilton, Wellington] }
    k: { from: 210, to: 250, step: 10 }
    H: { from: 62, to: 108, step: 2 }
    M: (k/H)^4
  constraints: ['M < 99']
  stem: |
    A zoo vet in <<place>> models the resting heart rate of a mammal with a mass of $M$ kg as $H$ beats a minute, where

    $$H = <<k>>M^{-1/4}$$

    One mammal has a resting heart rate of <<H>> beats a minute. What mass does the model give for it? Give your answer to three significant figures.
  unit: kg
  answer: <<round(M, 8)>>
  significantFigures: 3
  mistakes:
    - answer: <<round(1/M, 8)>>
      name: Ignores the negative sign in the index
      feedback: The negative index means a reciprocal, so a heavier mammal has a slower heart.
    - answer: <<round((k/H)^(1/4), 8)>>
      name: Swaps the root and the power
      feedback: The index already takes a fourth root of $M$. What undoes a fourth root?
    - answer: <<round(4 k/H, 8)>>
      name: Multiplies the base by the index
      feedback: An index of a quarter is a fourth root, so multiplying by $4$ does not undo it.
  hints:
    - Get the power of $M$ by itself, and then undo that power.
  solution: |
    A negative index means a reciprocal. Get the power of $M$ by itself, then raise both sides to the power $4$.

    $$
    \begin{aligned}
    <<H>> &= \frac{<<k>>}{M^{1/4}} \\[4pt]
    M^{1/4} &= \frac{<<k>>}{<<H>>} \\[4pt]
    M &= \left(\frac{<<k>>}{<<H>>}\right)^4
    \end{aligned}
    $$

    The mass is **<<round(M, 1)>> kg**, to three significant figures.
