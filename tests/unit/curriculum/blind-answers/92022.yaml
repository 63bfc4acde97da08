# Model-labelled: worked out from the prompts alone, and then settled against the keys.
92022/dna-genes-and-alleles/achieved-practice/terms: [D, B, C, A]
92022/dna-genes-and-alleles/achieved-practice/other-strand: 'GTCAAC'
92022/dna-genes-and-alleles/achieved-practice/heterozygous: C
92022/dna-genes-and-alleles/achieved-practice/phenotype: A
92022/dna-genes-and-alleles/achieved-practice/dominant: C
92022/dna-genes-and-alleles/achieved-practice/versions: B
92022/dna-genes-and-alleles/merit-practice/chain: [A, E, C, B, D]
92022/dna-genes-and-alleles/merit-practice/base-share: '18'
92022/dna-genes-and-alleles/merit-practice/one-enough: C
92022/dna-genes-and-alleles/merit-practice/alleles-differ: A
92022/dna-genes-and-alleles/merit-practice/two-copies: C
92022/dna-genes-and-alleles/merit-practice/count-alleles: '31'
92022/dna-genes-and-alleles/excellence-practice/certain: C
92022/dna-genes-and-alleles/excellence-practice/garden: A
92022/dna-genes-and-alleles/excellence-practice/range: C
92022/dna-genes-and-alleles/excellence-practice/enzyme-level: A
92022/dna-genes-and-alleles/excellence-practice/same-protein: A
92022/dna-genes-and-alleles/excellence-practice/fair-test: C
92022/dna-genes-and-alleles/excellence-task/two-red-plants: 'Red plants may be RR or Rr: the alleles differ in base order, and one R makes enough working enzyme. Cross each with a white rr plant (any white offspring shows Rr), or test the DNA.'
92022/mutation/achieved-practice/define: B
92022/mutation/achieved-practice/name-change: 'deletion'
92022/mutation/achieved-practice/mutagens: [A, D, E]
92022/mutation/achieved-practice/source: D
92022/mutation/achieved-practice/effects: [B, C, A]
92022/mutation/achieved-practice/always: B
92022/mutation/merit-practice/which-cell: A
92022/mutation/merit-practice/pass-on: [B, D, C, A]
92022/mutation/merit-practice/patch: B
92022/mutation/merit-practice/hidden: B
92022/mutation/merit-practice/how-white: C
92022/mutation/merit-practice/rate: '24'
92022/mutation/excellence-practice/stored: A
92022/mutation/excellence-practice/cost: B
92022/mutation/excellence-practice/persist: C
92022/mutation/excellence-practice/cutting: D
92022/mutation/excellence-practice/fast: C
92022/mutation/excellence-practice/pale: D
92022/mutation/excellence-task/two-mutations: 'The skin mutation is somatic and is not inherited. The egg mutation can reach a lamb if that egg is fertilised, shows as it is dominant, and may spread by selection where worms are present.'
92022/meiosis-and-fertilisation/achieved-practice/gamete-number: '14'
92022/meiosis-and-fertilisation/achieved-practice/zygote-number: '44'
92022/meiosis-and-fertilisation/achieved-practice/terms: [C, B, A, D]
92022/meiosis-and-fertilisation/achieved-practice/gametes: B
92022/meiosis-and-fertilisation/achieved-practice/products: D
92022/meiosis-and-fertilisation/achieved-practice/clone: B
92022/meiosis-and-fertilisation/merit-practice/processes: [B, A, C, D]
92022/meiosis-and-fertilisation/merit-practice/kinds: '16'
92022/meiosis-and-fertilisation/merit-practice/zygotes: '128'
92022/meiosis-and-fertilisation/merit-practice/crossing: D
92022/meiosis-and-fertilisation/merit-practice/why-half: A
92022/meiosis-and-fertilisation/merit-practice/list: D
92022/meiosis-and-fertilisation/excellence-practice/general: '32'
92022/meiosis-and-fertilisation/excellence-practice/no-variety: B
92022/meiosis-and-fertilisation/excellence-practice/evidence: C
92022/meiosis-and-fertilisation/excellence-practice/stable: D
92022/meiosis-and-fertilisation/excellence-practice/guarantee: D
92022/meiosis-and-fertilisation/excellence-practice/combine: D
92022/meiosis-and-fertilisation/excellence-task/seeds-or-cuttings: 'Seeds: meiosis and fertilisation among many parents give varied trees, so some may resist the fungus. Cuttings are clones and could all die, though seeds guarantee nothing.'
92022/tracking-inheritance/achieved-practice/chance: '25'
92022/tracking-inheritance/achieved-practice/expected: '20'
92022/tracking-inheritance/achieved-practice/square: [C, C, B]
92022/tracking-inheritance/achieved-practice/tools: [A, C, B]
92022/tracking-inheritance/achieved-practice/next: C
92022/tracking-inheritance/achieved-practice/symbol: C
92022/tracking-inheritance/merit-practice/parents: D
92022/tracking-inheritance/merit-practice/work-back: '12'
92022/tracking-inheritance/merit-practice/marker: '1'
92022/tracking-inheritance/merit-practice/test-cross: B
92022/tracking-inheritance/merit-practice/ratio: A
92022/tracking-inheritance/merit-practice/which-dominant: A
92022/tracking-inheritance/excellence-practice/run: '1/4'
92022/tracking-inheritance/excellence-practice/risk: '1/210'
92022/tracking-inheritance/excellence-practice/six-white: A
92022/tracking-inheritance/excellence-practice/father: D
92022/tracking-inheritance/excellence-practice/plan: C
92022/tracking-inheritance/excellence-practice/near: D
92022/tracking-inheritance/excellence-task/choosing-a-bull: 'Both parents are Dd, so he has a 2/3 chance of being a carrier. Records can prove that he is a carrier but never that he is not; a DNA test settles it, and a carrier should be mated only to DD cows.'
92022/variation-in-populations/achieved-practice/changes: [C, B, D, A]
92022/variation-in-populations/achieved-practice/frequency: '23'
92022/variation-in-populations/achieved-practice/pool-size: '64'
92022/variation-in-populations/achieved-practice/pool: B
92022/variation-in-populations/achieved-practice/why-vary: B
92022/variation-in-populations/achieved-practice/relatives: 'inbreeding'
92022/variation-in-populations/merit-practice/selection: [D, A, C, B]
92022/variation-in-populations/merit-practice/founders: D
92022/variation-in-populations/merit-practice/inbreeding: B
92022/variation-in-populations/merit-practice/after: '14'
92022/variation-in-populations/merit-practice/closest: C
92022/variation-in-populations/merit-practice/drift: D
92022/variation-in-populations/excellence-practice/recover: D
92022/variation-in-populations/excellence-practice/source: B
92022/variation-in-populations/excellence-practice/which-process: B
92022/variation-in-populations/excellence-practice/success: B
92022/variation-in-populations/excellence-practice/hidden-share: '6/7'
92022/variation-in-populations/excellence-practice/one-male: C
92022/variation-in-populations/excellence-task/island-frogs: 'Numbers do not restore the alleles lost through the founder effect, so all may be susceptible. Bring in disease-screened frogs with different alleles and monitor markers in the offspring.'
92022/variation-in-populations/practice-paper/paper-alleles: A
92022/variation-in-populations/practice-paper/paper-new: 'mutation'
92022/variation-in-populations/practice-paper/paper-sperm: '23'
92022/variation-in-populations/practice-paper/paper-cross: '87'
92022/variation-in-populations/practice-paper/paper-founder: A
92022/variation-in-populations/practice-paper/paper-somatic: C
92022/variation-in-populations/practice-paper/paper-carriers: '98'
92022/variation-in-populations/practice-paper/paper-assort: A
92022/variation-in-populations/practice-paper/paper-drench: B
92022/variation-in-populations/practice-paper/paper-evidence: '6'
92022/variation-in-populations/practice-paper/paper-pair: A
92022/variation-in-populations/practice-paper/paper-discuss: 'It arose by a random mutation, passed on in gametes; resistant trees survive and seed more, so it spreads. DNA tests find resistant seedlings, which should come from many parents to keep variation.'
