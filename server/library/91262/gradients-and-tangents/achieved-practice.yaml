title: 'Practice: the gradient at a point'
minutes: 10
ask: 5
questions:
  - slug: gradient-at-x
    type: number
    variables:
      a: { from: 1, to: 3 }
      b: { from: -6, to: 6, except: [0] }
      k: { from: 1, to: 9 }
      p: { from: -3, to: 3, except: [0] }
      g: 3 a p^2 + b
      H: a p^3 + b p + k
    constraints: ['g != H']
    stem: |
      Find the gradient of $y = <<a x^3 + b x + k>>$ at $x = <<p>>$.
    answer: <<g>>
    mistakes:
      - answer: <<H>>
        name: Confuses the value of a function with its gradient
        feedback: The function gives a value, and its derivative gives a gradient or rate. Which do you need here?
    hints:
      - Differentiate, then substitute.
    solution: |
      $\frac{dy}{dx} = <<3 a x^2 + b>>$. At $x = <<p>>$ this is $<<3 a>> \times <<p^2>> <<signed(b)>> = <<g>>$.

  - slug: x-for-gradient
    type: number
    variables:
      a: { from: 1, to: 4 }
      b: { from: -8, to: 8, except: [0] }
      k: { from: 1, to: 9 }
      p: { from: -5, to: 5, except: [0] }
      g: 2 a p + b
    stem: |
      Find the value of $x$ at which $y = <<a x^2 + b x + k>>$ has gradient $<<g>>$.
    answer: <<p>>
    mistakes:
      - answer: <<-p>>
        name: Loses a sign when rearranging
        feedback: Check the signs in each line, then substitute your answer back.
    hints:
      - Set the derivative equal to $<<g>>$.
    solution: |
      The derivative gives $<<2 a x + b = g>>$. So $<<2 a x = g - b>>$, and $x = <<p>>$.

  - slug: skate-ramp
    type: number
    variables:
      n: { from: 1, to: 4 }
      a: decimal(n/20)
      p: { from: 2, to: 4 }
    constraints: ['p != 2']
    stem: |
      The height of a skate ramp in Napier is $h = <<a x^2>>$ metres, at $x$ metres across from its base. Find its gradient at $x = <<p>>$.
    answer: <<decimal(2 a p)>>
    mistakes:
      - answer: <<decimal(a p^2)>>
        name: Confuses the value of a function with its gradient
        feedback: The function gives a value, and its derivative gives a gradient or rate. Which do you need here?
    hints:
      - The gradient is $\frac{dh}{dx}$.
    solution: |
      $\frac{dh}{dx} = <<2 a x>>$. At $x = <<p>>$ the gradient is $<<2 a p>>$.
