- slug: acid-in-a-hot-pool
  grade: achieved
  type: number
  variables:
    place: { oneOf: [Rotorua, Taupō, Kawerau] }
    tenths: { from: 12, to: 39, except: [20, 30] }
    p: decimal(tenths/10)
  stem: |
    The pH of water depends on its concentration of hydrogen ions, $c$ moles per litre.

    $$\text{pH} = -\log_{10} c$$

    A geothermal pool near <<place>> has a pH of <<p>>. Find $c$, to two significant figures.
  unit: mol/L
  answer: <<round(10^(-p), 12)>>
  significantFigures: 2
  mistakes:
    - answer: <<round(10^p, 8)>>
      name: Loses a sign when rearranging
      feedback: There is a minus sign in front of the log. Deal with it before you write a power.
    - answer: <<round(-log(p), 8)>>
      name: Swaps the two quantities
      feedback: You have put the pH in the place of $c$. It belongs on the other side.
  hints:
    - Rewrite the logarithm as a power of 10.
  solution: |
    Get the log by itself, then write the equation in index form.

    $$
    \begin{aligned}
    \log_{10} c &= -<<p>> \\
    c &= 10^{-<<p>>}
    \end{aligned}
    $$

    So $c = <<round(10^(-p), ceiling(p) + 1)>>$, to two significant figures.

- slug: cooling-pot
  grade: merit
  type: number
  variables:
    food: { oneOf: [boil-up, kūmara soup, mussel chowder] }
    R: { from: 16, to: 22 }
    D: { from: 70, to: 77 }
    percent: { from: 95, to: 98 }
    r: decimal(percent/100)
    W: { from: 45, to: 60, step: 5 }
    wait: log((W - R)/D)/log(r)
  stem: |
    A pot of <<food>> is taken off the stove in a wharekai. After $t$ minutes its temperature is $T$ °C, where

    $$T = <<R>> + <<D>> \times <<r>>^t$$

    How many minutes does it take to cool to <<W>> °C? Give your answer to one decimal place.
  unit: minutes
  answer: <<round(wait, 8)>>
  decimalPlaces: 1
  mistakes:
    - answer: <<round(log(W/D)/log(r), 8)>>
      name: Ignores the constant term
      feedback: Subtract $<<R>>$ from both sides before you divide.
    - answer: <<round(log(W/(R + D))/log(r), 8)>>
      name: Adds before multiplying
      feedback: Only $<<D>>$ is multiplied by the power, so $<<R>>$ cannot be added to it first.
    - answer: <<round(1/wait, 8)>>
      name: Divides the logs the wrong way round
      feedback: The unknown is multiplied by $\log <<r>>$, so that is the log to divide by.
  hints:
    - Get the power by itself before you take logarithms.
  solution: |
    Get the power by itself, then take logs.

    $$
    \begin{aligned}
    <<D>> \times <<r>>^t &= <<W>> - <<R>> \\[4pt]
    <<r>>^t &= \frac{<<W - R>>}{<<D>>} \\[4pt]
    t &= \log\frac{<<W - R>>}{<<D>>} \div \log <<r>>
    \end{aligned}
    $$

    It takes **<<round(wait, 1)>> minutes**, to one decimal place.
