title: 'Practice: weighing up sources'
minutes: 10
ask: 5
questions:
  - slug: drink-test
    type: choice
    stem: |
      Read the text.

      > **Text 1, from the ZapFizz online shop:** ZapFizz makes you smarter! We gave it to five of our workers, and four said they felt sharper. Thousands of people like our page.
      >
      > **Text 2, from a school nurse's newsletter:** I looked for tests of ZapFizz and found none that measured learning. Its label shows a lot of sugar and caffeine. Caffeine can make it hard to sleep. I have listed the health guides I used below.

      What is the biggest problem with the test in Text 1?
    options:
      - It does not tell us the names of the workers
      - It asked only a few of the company's own workers
      - It does not say which flavour the workers drank
      - It was shared on a page that many people like
    answer: 2
    mistakes:
      - answer: 3
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 4
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 1
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
    hints:
      - Who was asked? How many?
    solution: Five people is very few, and **they work for the company**. They may want to please their boss.
  - slug: drink-trust
    type: choice
    stem: |
      Read the text.

      > **Text 1, from the ZapFizz online shop:** ZapFizz makes you smarter! We gave it to five of our workers, and four said they felt sharper. Thousands of people like our page.
      >
      > **Text 2, from a school nurse's newsletter:** I looked for tests of ZapFizz and found none that measured learning. Its label shows a lot of sugar and caffeine. Caffeine can make it hard to sleep. I have listed the health guides I used below.

      What is the best reason to trust Text 2 more?
    options:
      - The writer uses more words than the shop does
      - The writer says things that are not good news
      - The writer has thousands of likes on a page
      - The writer sells nothing and lists the sources
    answer: 4
    mistakes:
      - answer: 1
        name: Trusts looks or popularity
        feedback: Being popular or sounding sure does not make something true.
      - answer: 2
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 3
        name: Trusts looks or popularity
        feedback: Being popular or sounding sure does not make something true.
    hints:
      - Who gains? What can you check?
    solution: The nurse is not selling the drink, and **lists sources** that you can check.
  - slug: drink-conclusion
    type: choice
    stem: |
      Read the text.

      > **Text 1, from the ZapFizz online shop:** ZapFizz makes you smarter! We gave it to five of our workers, and four said they felt sharper. Thousands of people like our page.
      >
      > **Text 2, from a school nurse's newsletter:** I looked for tests of ZapFizz and found none that measured learning. Its label shows a lot of sugar and caffeine. Caffeine can make it hard to sleep. I have listed the health guides I used below.

      What is fair to say after reading both texts?
    options:
      - It has been proved to help four in five people
      - There is no kind of drink that can ever be good for you
      - There is no good proof here that it helps learning
      - It has been proved to make your learning worse
    answer: 3
    mistakes:
      - answer: 4
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
      - answer: 1
        name: Overlooks what the source gains
        feedback: Think about who gains if you believe it.
      - answer: 2
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
    hints:
      - '"Not proved" is not the same as "proved wrong".'
    solution: Neither text has a test that measured learning. So there is **no good proof** either way.
  - slug: ari-cause
    type: choice
    stem: |
      Read the text.

      > **Text 1, Ari's blog:** I started biking to school in March. I also began going to bed earlier. Now my marks are up. So biking makes everyone better at maths! The Mill Road hill is scary, though, because trucks pass so close.
      >
      > **Text 2, Fern Bay Council report:** This year we counted bikes outside all six schools, on 20 different days. More students bike in summer than in winter. We did not talk to any riders.

      Why does Ari's story not prove that biking raised the marks?
    options:
      - More students bike in the summer
      - A blog can never tell the truth
      - More sleep could be the real reason
      - The hill on Mill Road is too scary
    answer: 3
    mistakes:
      - answer: 4
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 1
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 2
        name: Goes further than the text
        feedback: That is a bigger claim than the text makes.
    hints:
      - What else changed for Ari?
    solution: Ari also went to bed earlier. **More sleep** could explain the marks.
  - slug: how-it-feels
    type: choice
    stem: |
      Read the text.

      > **Text 1, Ari's blog:** I started biking to school in March. I also began going to bed earlier. Now my marks are up. So biking makes everyone better at maths! The Mill Road hill is scary, though, because trucks pass so close.
      >
      > **Text 2, Fern Bay Council report:** This year we counted bikes outside all six schools, on 20 different days. More students bike in summer than in winter. We did not talk to any riders.

      You want to know how it **feels** to bike on Mill Road. Which text is more useful, and why?
    options:
      - Text 1, because Ari tells what the ride is like
      - Text 1, because Ari is now getting better marks
      - Text 2, because it counts bikes on many days
      - Text 2, because a council must always be right
    answer: 1
    mistakes:
      - answer: 2
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 3
        name: Uses a reason that does not bear on the claim
        feedback: That may be true. But does it help you tell if the claim is right?
      - answer: 4
        name: Trusts looks or popularity
        feedback: Being popular or sounding sure does not make something true.
    hints:
      - Which text has a rider's feelings in it?
    solution: Ari describes the hill as scary. The council did not talk to any riders, so it cannot help with this question.
  - slug: council-limit
    type: choice
    stem: |
      Read the text.

      > **Text 1, Ari's blog:** I started biking to school in March. I also began going to bed earlier. Now my marks are up. So biking makes everyone better at maths! The Mill Road hill is scary, though, because trucks pass so close.
      >
      > **Text 2, Fern Bay Council report:** This year we counted bikes outside all six schools, on 20 different days. More students bike in summer than in winter. We did not talk to any riders.

      Which question can Text 2 **not** answer?
    options:
      - On how many days were bikes counted?
      - Why do fewer students bike in winter?
      - Do more students bike in the summer?
      - How many schools were in the count?
    answer: 2
    hints:
      - What did the council not do?
    solution: Counting bikes shows how many there are, but not **why**. The council did not ask any riders.
