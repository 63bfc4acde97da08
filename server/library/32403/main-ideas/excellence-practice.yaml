title: 'Practice: messages and points of view'
minutes: 10
ask: 5
questions:
  - slug: both-agree
    type: choice
    stem: |
      Read the text.

      > **Mere writes:** Our town should turn the empty car park into a skate park. Teenagers have nowhere to go after school. Some say it will be noisy, but the nearest house is two streets away.
      >
      > **Colin writes:** I agree that our young people need a place of their own. But a skate park is no use in the rain, and only a few of them skate. Let's spend the money on fixing the old hall, so they can all use it.

      What do Mere and Colin agree about?
    options:
      - The old hall should be fixed up first
      - The town has too many car parks
      - Young people need somewhere to go
      - The town needs a new skate park
    answer: 3
    mistakes:
      - answer: 4
        name: Mixes up whose view it is
        feedback: Someone may think that. Check who says it, and who the question asks about.
      - answer: 1
        name: Mixes up whose view it is
        feedback: Someone may think that. Check who says it, and who the question asks about.
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Look for an idea that is in both letters.
    solution: Mere says teenagers have nowhere to go. Colin says they need a place of their own.
  - slug: colin-point
    type: choice
    stem: |
      Read the text.

      > **Mere writes:** Our town should turn the empty car park into a skate park. Teenagers have nowhere to go after school. Some say it will be noisy, but the nearest house is two streets away.
      >
      > **Colin writes:** I agree that our young people need a place of their own. But a skate park is no use in the rain, and only a few of them skate. Let's spend the money on fixing the old hall, so they can all use it.

      What is Colin's main point?
    options:
      - The hall would help more young people
      - Skating is too unsafe for young people
      - A skate park would make too much noise
      - The town should not spend any money
    answer: 1
    mistakes:
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 3
        name: Mixes up whose view it is
        feedback: Someone may think that. Check who says it, and who the question asks about.
      - answer: 4
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
    hints:
      - Read what comes after "But".
    solution: He says only a few skate, but "they can all use" the hall.
  - slug: mere-noise
    type: choice
    stem: |
      Read the text.

      > **Mere writes:** Our town should turn the empty car park into a skate park. Teenagers have nowhere to go after school. Some say it will be noisy, but the nearest house is two streets away.
      >
      > **Colin writes:** I agree that our young people need a place of their own. But a skate park is no use in the rain, and only a few of them skate. Let's spend the money on fixing the old hall, so they can all use it.

      What does Mere think about noise from a skate park?
    options:
      - It is not likely to bother people at home
      - It is a good reason not to build the park
      - It will be worse than noise from the hall
      - It will only be a problem when it rains
    answer: 1
    mistakes:
      - answer: 2
        name: Mixes up whose view it is
        feedback: Someone may think that. Check who says it, and who the question asks about.
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Her own view comes after "but".
    solution: Other people say it will be noisy. Mere answers that the nearest house is two streets away.
  - slug: story-message
    type: choice
    stem: |
      Read the text.

      > Sina wanted to make chop suey just like Nana's. She followed a video, step by step. It tasted wrong. She tried two more videos. Still wrong.
      >
      > On Sunday, she took the bus to Nana's house. Nana measured nothing. She told stories about Samoa while she stirred, and she made Sina taste the sauce again and again. It took all afternoon.
      >
      > That night, Sina's brother asked for the recipe. "I can't write it down," she said. "Come with me next Sunday."

      What is the main message?
    options:
      - Videos can never teach you anything useful
      - Chop suey can take all afternoon to cook
      - Good cooks always measure things with care
      - Some things are best learned from a person
    answer: 4
    mistakes:
      - answer: 1
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
      - answer: 2
        name: Takes a detail for the main idea
        feedback: That is only one small part. What is the whole text about?
      - answer: 3
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - What did not work? What did?
    solution: The videos did not work, but time with Nana did. The story does not say that all videos are useless.
  - slug: come-with-me
    type: choice
    stem: |
      Read the text.

      > Sina wanted to make chop suey just like Nana's. She followed a video, step by step. It tasted wrong. She tried two more videos. Still wrong.
      >
      > On Sunday, she took the bus to Nana's house. Nana measured nothing. She told stories about Samoa while she stirred, and she made Sina taste the sauce again and again. It took all afternoon.
      >
      > That night, Sina's brother asked for the recipe. "I can't write it down," she said. "Come with me next Sunday."

      Why does Sina say, "Come with me next Sunday"?
    options:
      - She wants her brother to learn from Nana too
      - She wants to keep the recipe a family secret
      - She is too scared to take the bus on her own
      - She did not learn anything on her first visit
    answer: 1
    mistakes:
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 3
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 4
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
    hints:
      - How did Sina learn?
    solution: She learned by watching and tasting with Nana. That cannot be written down, so her brother needs to go too.
  - slug: sina-change
    type: choice
    stem: |
      Read the text.

      > Sina wanted to make chop suey just like Nana's. She followed a video, step by step. It tasted wrong. She tried two more videos. Still wrong.
      >
      > On Sunday, she took the bus to Nana's house. Nana measured nothing. She told stories about Samoa while she stirred, and she made Sina taste the sauce again and again. It took all afternoon.
      >
      > That night, Sina's brother asked for the recipe. "I can't write it down," she said. "Come with me next Sunday."

      How does Sina change?
    options:
      - She finds that the videos were right after all
      - She finds that her brother is the better cook
      - She finds that cooking is more than following steps
      - She finds that she no longer likes eating chop suey
    answer: 3
    mistakes:
      - answer: 4
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
      - answer: 1
        name: Reverses the meaning
        feedback: That points the opposite way. Read the words around it again.
      - answer: 2
        name: Adds something the text does not say
        feedback: Can you point to words in the text that show this?
    hints:
      - Compare the first paragraph with the last.
    solution: At first she follows a video "step by step". By the end, she knows that the cooking cannot be written down as steps.
