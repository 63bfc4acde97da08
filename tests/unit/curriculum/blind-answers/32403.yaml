# Model-labelled: worked out from the prompts alone, and then settled against the keys.
32403/finding-information/achieved-practice/pool-opens: D
32403/finding-information/achieved-practice/locker-key: D
32403/finding-information/achieved-practice/borrow: 'goggles'
32403/finding-information/achieved-practice/uncle-gave: B
32403/finding-information/achieved-practice/bike-order: [C, B, A, D]
32403/finding-information/achieved-practice/bike-found: C
32403/finding-information/merit-practice/job-for-leo: D
32403/finding-information/merit-practice/apply-cafe: D
32403/finding-information/merit-practice/shoes-after-lunch: C
32403/finding-information/merit-practice/greasy-paper: B
32403/finding-information/merit-practice/cans-collected: B
32403/finding-information/merit-practice/sort-rubbish: [A, C, B]
32403/finding-information/excellence-practice/where-to-meet: B
32403/finding-information/excellence-practice/what-to-bring: C
32403/finding-information/excellence-practice/in-the-notice-only: A
32403/finding-information/excellence-practice/jacket-problem: D
32403/finding-information/excellence-practice/about-tia: C
32403/finding-information/excellence-practice/shop-closes: D
32403/finding-information/excellence-task/tell-a-friend: 'Meet at the library at 9 am on Friday, with lunch and a hat. If it rains, we go next Monday.'
32403/main-ideas/achieved-practice/flax-idea: C
32403/main-ideas/achieved-practice/flax-detail: B
32403/main-ideas/achieved-practice/walk-title: D
32403/main-ideas/achieved-practice/walk-detail: C
32403/main-ideas/achieved-practice/library-idea: C
32403/main-ideas/achieved-practice/bike-title: C
32403/main-ideas/merit-practice/garden-summary: B
32403/main-ideas/merit-practice/garden-labels: [B, C, A]
32403/main-ideas/merit-practice/garden-support: D
32403/main-ideas/merit-practice/sleep-heading: A
32403/main-ideas/merit-practice/sleep-summary: D
32403/main-ideas/merit-practice/sleep-support: B
32403/main-ideas/excellence-practice/both-agree: D
32403/main-ideas/excellence-practice/colin-point: B
32403/main-ideas/excellence-practice/mere-noise: A
32403/main-ideas/excellence-practice/story-message: B
32403/main-ideas/excellence-practice/come-with-me: D
32403/main-ideas/excellence-practice/sina-change: B
32403/main-ideas/excellence-task/more-than-food: 'They grew a community too: neighbours who had never met now chat at the gate.'
32403/word-meanings/achieved-practice/fragile: B
32403/word-meanings/achieved-practice/compulsory: C
32403/word-meanings/achieved-practice/scarce: B
32403/word-meanings/achieved-practice/postponed: B
32403/word-meanings/achieved-practice/purchase: 'buy'
32403/word-meanings/achieved-practice/three-words: [B, C, A]
32403/word-meanings/merit-practice/charge: C
32403/word-meanings/merit-practice/unfixable: D
32403/word-meanings/merit-practice/these: A
32403/word-meanings/merit-practice/misjudged: C
32403/word-meanings/merit-practice/this-worked: B
32403/word-meanings/merit-practice/tough: C
32403/word-meanings/excellence-practice/deep-end: B
32403/word-meanings/excellence-practice/just-what: A
32403/word-meanings/excellence-practice/a-rock: A
32403/word-meanings/excellence-practice/cosy-cramped: A
32403/word-meanings/excellence-practice/stones-throw: C
32403/word-meanings/excellence-practice/arm-and-leg: D
32403/purpose-and-audience/achieved-practice/wrap-purpose: C
32403/purpose-and-audience/achieved-practice/tree-purpose: D
32403/purpose-and-audience/achieved-practice/river-purpose: D
32403/purpose-and-audience/achieved-practice/dog-purpose: D
32403/purpose-and-audience/achieved-practice/bridge-purpose: C
32403/purpose-and-audience/achieved-practice/three-purposes: [B, A, C]
32403/purpose-and-audience/merit-practice/college-audience: D
32403/purpose-and-audience/merit-practice/college-tone: C
32403/purpose-and-audience/merit-practice/we-did-too: A
32403/purpose-and-audience/merit-practice/bus-audience: C
32403/purpose-and-audience/merit-practice/bus-formal: B
32403/purpose-and-audience/merit-practice/bus-to-friend: A
32403/purpose-and-audience/excellence-practice/letter-question: B
32403/purpose-and-audience/excellence-practice/letter-cost: D
32403/purpose-and-audience/excellence-practice/letter-brother: A
32403/purpose-and-audience/excellence-practice/tips-purpose: D
32403/purpose-and-audience/excellence-practice/just-like-you: C
32403/purpose-and-audience/excellence-practice/midnight: A
32403/purpose-and-audience/excellence-task/talia-choice: 'She wants a vote for traffic lights. Her question makes the councillor imagine their own child in danger, so it is hard to say no.'
32403/judging-reliability/achieved-practice/park-fact: A
32403/judging-reliability/achieved-practice/show-opinion: C
32403/judging-reliability/achieved-practice/opinion-word: 'boring'
32403/judging-reliability/achieved-practice/puppy-source: C
32403/judging-reliability/achieved-practice/ferry-source: A
32403/judging-reliability/achieved-practice/mall-rumour: A
32403/judging-reliability/merit-practice/scam-sign: D
32403/judging-reliability/merit-practice/scam-secret: D
32403/judging-reliability/merit-practice/scam-check: A
32403/judging-reliability/merit-practice/review-bias: C
32403/judging-reliability/merit-practice/review-date: A
32403/judging-reliability/merit-practice/review-next: A
32403/judging-reliability/excellence-practice/drink-test: B
32403/judging-reliability/excellence-practice/drink-trust: B
32403/judging-reliability/excellence-practice/drink-conclusion: A
32403/judging-reliability/excellence-practice/ari-cause: B
32403/judging-reliability/excellence-practice/how-it-feels: A
32403/judging-reliability/excellence-practice/council-limit: B
32403/judging-reliability/excellence-task/choose-a-source: 'Text 2, as the nurse sells nothing and lists sources. Text 1 is selling the drink and asked only five of its own workers.'
32403/judging-reliability/practice-paper/market-music: D
32403/judging-reliability/practice-paper/market-reduce: C
32403/judging-reliability/practice-paper/market-purpose: A
32403/judging-reliability/practice-paper/market-opinion: B
32403/judging-reliability/practice-paper/walking-idea: C
32403/judging-reliability/practice-paper/market-rain: D
32403/judging-reliability/practice-paper/birds-summary: B
32403/judging-reliability/practice-paper/birds-before: D
32403/judging-reliability/practice-paper/waka-audience: D
32403/judging-reliability/practice-paper/drop-in-ocean: D
32403/judging-reliability/practice-paper/birds-honest: B
32403/judging-reliability/practice-paper/phone-case: 'Text 2, which is independent and tested 30 cases. The ad wants sales and says nothing can break one, yet 12 cracked.'
