- slug: lighthouse
  grade: merit
  type: number
  variables:
    d:
      from: 5
      to: 14
    p:
      from: 20
      to: 40
    q:
      from: 60
      to: 85
    result: d sin(p * pi / 180)/sin((q - p) * pi / 180)
  stem: |
    A ship sailing due north sees a lighthouse on a bearing of 0<<p>>°. After <<d>> km, the bearing is 0<<q>>°. How far is the ship from the lighthouse then? Give your answer to one decimal place.
  unit: km
  answer: <<round(result, 4)>>
  tolerance: 0.1
  hints:
    - Find the angle at the lighthouse.
  solution: |
    The angle at the lighthouse is <<q - p>>°, so the distance is $<<d>> \sin <<p>>^\circ \div \sin <<q - p>>^\circ \approx <<round(result, 1)>>$ km.
- slug: slowest-boat
  grade: excellence
  type: number
  variables:
    u:
      from: 12
      to: 24
    p:
      from: 115
      to: 155
      step: 5
    result: u sin(p * pi / 180)
  stem: |
    A ferry is due north of a water taxi, and travels on a bearing of <<p>>° at <<u>> km/h. Find the lowest steady speed at which the taxi could meet it, starting now. Give your answer to one decimal place.
  unit: km/h
  answer: <<round(result, 4)>>
  tolerance: 0.1
  hints:
    - Use the sine rule with an unknown time.
  solution: |
    The angle at the ferry's start is <<180 - p>>°. With angle $\theta$ at the taxi, its speed is $\dfrac{<<u>> \sin <<180 - p>>^\circ}{\sin\theta}$. This is least when $\sin\theta = 1$, giving <<round(result, 1)>> km/h.
