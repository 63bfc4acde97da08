# Model-labelled: worked out from the prompts alone, and then settled against the keys.
91100/language-features/achieved-practice/woolshed-features: [C, D, A, B]
91100/language-features/achieved-practice/peeled-potatoes: A
91100/language-features/achieved-practice/four-verbs: C
91100/language-features/achieved-practice/standing-up: D
91100/language-features/achieved-practice/sound-word: 'plop'
91100/language-features/achieved-practice/loaded-verb: [B, C]
91100/language-features/merit-practice/squatted-swallowing: B
91100/language-features/merit-practice/smell-contrast: A
91100/language-features/merit-practice/and-and: [B, A, A]
91100/language-features/merit-practice/quiet-defiance: [A, B]
91100/language-features/merit-practice/from-the-car: C
91100/language-features/merit-practice/hospital-boat: B
91100/language-features/excellence-practice/it-was-agreed: C
91100/language-features/excellence-practice/gentle-word: 'retired'
91100/language-features/excellence-practice/morning-tea: C
91100/language-features/excellence-practice/not-ungrateful: C
91100/language-features/excellence-practice/committee-to-we: B
91100/language-features/excellence-practice/same-belittling: [A, E]
91100/language-features/excellence-task/good-plates: 'The aloof, royal plates contrast with the chipped ones of noisy family life. Used only at the funeral, "Not a mark" shows that saving precious things keeps them out of the life that mattered.'
91100/reading-prose/achieved-practice/counting-cards: A
91100/reading-prose/achieved-practice/self-conscious: A
91100/reading-prose/achieved-practice/stage-as-wharf: B
91100/reading-prose/achieved-practice/whose-view: [A, A]
91100/reading-prose/achieved-practice/hall-clues: [A, B, D, C]
91100/reading-prose/achieved-practice/empty-bach: B
91100/reading-prose/merit-practice/oil-subtext: D
91100/reading-prose/merit-practice/leaving-stages: [D, B, C, A]
91100/reading-prose/merit-practice/spare-torch: C
91100/reading-prose/merit-practice/roof-pat: [A, C, B]
91100/reading-prose/merit-practice/evidence-of-change: [B, C]
91100/reading-prose/merit-practice/river-twice: D
91100/reading-prose/excellence-practice/never-jealous: C
91100/reading-prose/excellence-practice/very-gently: A
91100/reading-prose/excellence-practice/all-the-words: D
91100/reading-prose/excellence-practice/missing-scene: D
91100/reading-prose/excellence-practice/last-line-irony: [B, C, C]
91100/reading-prose/excellence-practice/camping-in-the-car: C
91100/reading-prose/excellence-task/interpreter: 'Min mistranslates to protect her mother, who understands anyway and silently takes on the work alone. Each shows love by hiding a sacrifice.'
91100/reading-poetry/achieved-practice/heron: B
91100/reading-poetry/achieved-practice/river-sounds: [A, A]
91100/reading-poetry/achieved-practice/cup-of-glass: B
91100/reading-poetry/achieved-practice/before-before: D
91100/reading-poetry/achieved-practice/poem-terms: [C, A, D, B]
91100/reading-poetry/achieved-practice/last-bus: C
91100/reading-poetry/merit-practice/find-the-turn: A
91100/reading-poetry/merit-practice/ladder-returns: C
91100/reading-poetry/merit-practice/gone-alone: [B, A, B]
91100/reading-poetry/merit-practice/agent-voice: C
91100/reading-poetry/merit-practice/mum-reluctant: [B, C]
91100/reading-poetry/merit-practice/quake-form: B
91100/reading-poetry/excellence-practice/pocketknife: A
91100/reading-poetry/excellence-practice/long-day: C
91100/reading-poetry/excellence-practice/same-room: B
91100/reading-poetry/excellence-practice/cut-him: [C, A, A]
91100/reading-poetry/excellence-practice/he-corrects-me: A
91100/reading-poetry/excellence-practice/left-double: [B, C]
91100/reading-poetry/excellence-task/godwit-poem: 'The godwits mirror a migrant father with two homes. The suitcase against the plum tree shows that he longs for one place while rooted in the other.'
91100/reading-non-fiction/achieved-practice/pool-purpose: B
91100/reading-non-fiction/achieved-practice/pool-techniques: [D, C, B, A]
91100/reading-non-fiction/achieved-practice/twenty-two-years: D
91100/reading-non-fiction/achieved-practice/some-were-you: A
91100/reading-non-fiction/achieved-practice/where-question: C
91100/reading-non-fiction/achieved-practice/first-flat-audience: D
91100/reading-non-fiction/merit-practice/toaster-moves: [C, B, A, D]
91100/reading-non-fiction/merit-practice/toaster-concession: B
91100/reading-non-fiction/merit-practice/two-toasters: D
91100/reading-non-fiction/merit-practice/toaster-tone: [A, A, A]
91100/reading-non-fiction/merit-practice/something-that-lasts: C
91100/reading-non-fiction/merit-practice/night-shift: [C, E]
91100/reading-non-fiction/excellence-practice/a-traveller: D
91100/reading-non-fiction/excellence-practice/queue-for-solitude: C
91100/reading-non-fiction/excellence-practice/and-it-was: B
91100/reading-non-fiction/excellence-practice/pronoun-journey: [C, C, A]
91100/reading-non-fiction/excellence-practice/cropped-theme: B
91100/reading-non-fiction/excellence-practice/simple-farmer: C
91100/reading-non-fiction/excellence-task/weather-calls: 'The writer moves from scorning rainfall talk to hearing it as love and comfort, and buys a gauge to answer in the same language.'
91100/writing-a-response/achieved-practice/best-point: D
91100/writing-a-response/achieved-practice/best-evidence: C
91100/writing-a-response/achieved-practice/best-explanation: C
91100/writing-a-response/achieved-practice/order-paragraph: [C, B, A]
91100/writing-a-response/achieved-practice/embed-quotation: A
91100/writing-a-response/achieved-practice/sentence-jobs: [C, B, D, A]
91100/writing-a-response/merit-practice/flood-thesis: A
91100/writing-a-response/merit-practice/flood-link: D
91100/writing-a-response/merit-practice/flood-connectives: [A, C]
91100/writing-a-response/merit-practice/flood-plan: A
91100/writing-a-response/merit-practice/missing-step: A
91100/writing-a-response/merit-practice/paired-evidence: [B, E]
91100/writing-a-response/excellence-practice/lights-thesis: B
91100/writing-a-response/excellence-practice/push-further: D
91100/writing-a-response/excellence-practice/awkward-detail: A
91100/writing-a-response/excellence-practice/earned-ending: D
91100/writing-a-response/excellence-practice/deepening: [A, B, D, C]
91100/writing-a-response/excellence-practice/exact-claim: [A, C, B]
91100/writing-a-response/excellence-task/last-ferryman: 'The bridge links the banks quickly but ends the slow closeness that truly connected people, so the claim of the mayor is ironic, as the dry reply shows.'
91100/writing-a-response/practice-paper/paper-cork: C
91100/writing-a-response/practice-paper/paper-features: [D, B, A, C]
91100/writing-a-response/practice-paper/paper-purpose: B
91100/writing-a-response/practice-paper/paper-evidence: C
91100/writing-a-response/practice-paper/paper-pool: B
91100/writing-a-response/practice-paper/paper-turn: [B, B, C]
91100/writing-a-response/practice-paper/paper-carousel: A
91100/writing-a-response/practice-paper/paper-wheel: B
91100/writing-a-response/practice-paper/paper-trust: [B, D]
91100/writing-a-response/practice-paper/paper-handy: C
91100/writing-a-response/practice-paper/paper-poem-response: 'Low tide first seems an abandonment, but after the turn it uncovers a path, so loss can reveal connections that were always there.'
91100/writing-a-response/practice-paper/paper-speech-response: 'With self-mockery and the carousel image, the speaker argues that a calling grows from doing needed work, and is not a passion that we wait for.'
