- slug: draw-the-court
  grade: merit
  type: number
  variables:
    a: { from: 12, to: 36, step: 2 }
    s: { oneOf: [2, 4] }
  constraints:
    - a/s != 10 a/s
  stem: A hall is <<a>> m long. On a plan, 1 cm stands for <<s>> m. How long is the hall on the plan, in **millimetres**?
  answer: <<decimal(10 a/s)>>
  unit: mm
  mistakes:
    - answer: <<decimal(a/s)>>
      name: Stops before the last step
      feedback: That is a step on the way. Read the question again. What does it ask for?
  hints:
    - Find the length in centimetres first.
  solution: <<a>> ÷ <<s>> = <<decimal(a/s)>> cm. Multiply by 10 to get **<<10 a/s>> mm**.
- slug: fence-posts
  grade: excellence
  type: number
  variables:
    a: { from: 4, to: 12 }
    b: { from: 3, to: 8 }
    k: { from: 2, to: 3 }
  constraints:
    - a + b != 2 a + 2 b
  stem: A paddock is a rectangle, <<a k>> m by <<b k>> m. It has a post at each corner, and a post every <<k>> m along each side. How many posts are there?
  answer: <<decimal(2 a + 2 b)>>
  unit: posts
  mistakes:
    - answer: <<decimal(a + b)>>
      name: Adds only two sides
      feedback: A rectangle has four sides. Have you counted them all?
  hints:
    - Around a closed shape, there is one post for each gap.
  solution: The edge is <<2 k (a + b)>> m long. That is <<2 a + 2 b>> gaps of <<k>> m. Each gap starts with one post, so there are **<<2 a + 2 b>> posts**.
