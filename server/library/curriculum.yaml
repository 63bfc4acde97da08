slug: ncea
name: NCEA
levels:
  - { id: 1, slug: level-1, name: Level 1 }
  - { id: 2, slug: level-2, name: Level 2 }
  - { id: 3, slug: level-3, name: Level 3 }
grades: # lowest first
  - { slug: achieved, name: Achieved }
  - { slug: merit, name: Merit }
  - { slug: excellence, name: Excellence }
subjects:
  - slug: literacy-co-requisite
    name: Literacy (co-requisite)
    level: level-1
    standards:
      - number: '32403'
        name: Reading
        title: Demonstrate understanding of ideas and information in written texts
        credits: 5
        mode: external
        steps: true
        skills: [finding-information, main-ideas, word-meanings, purpose-and-audience, judging-reliability]
      - number: '32405'
        name: Writing
        title: Write texts to communicate ideas and information
        credits: 5
        mode: external
  - slug: numeracy-co-requisite
    name: Numeracy (co-requisite)
    level: level-1
    standards:
      - number: '32406'
        name: Numeracy
        title: Apply mathematics and statistics in a range of everyday situations
        credits: 10
        mode: external
        steps: true
        skills:
          [
            number-and-money,
            fractions-and-percentages,
            measurement-and-time,
            shape-and-location,
            data-and-chance,
          ]
  - slug: mathematics-and-statistics
    name: Mathematics and Statistics
    level: level-1
    standards:
      - number: '91944'
        name: Exploring data
        title: Explore data using a statistical enquiry process
        credits: 5
        mode: internal
      - number: '91945'
        name: Mathematical methods
        title: Use mathematical methods to explore problems that relate to life in Aotearoa New Zealand or the Pacific
        credits: 5
        mode: internal
      - number: '91946'
        name: Interpreting information
        title: Interpret and apply mathematical and statistical information in context
        credits: 5
        mode: external
      - number: '91947'
        name: Mathematical reasoning
        title: Demonstrate mathematical reasoning
        credits: 5
        mode: external
        skills:
          [
            algebraic-manipulation,
            linear-relationships,
            non-linear-patterns,
            geometric-reasoning,
            right-angled-triangles,
            area-and-volume,
          ]
  - slug: science
    name: Science
    level: level-1
    standards:
      - number: '91920'
        name: Local science issues
        title: Demonstrate understanding of a science-informed response to a local issue
        credits: 5
        mode: internal
      - number: '91921'
        name: Ways to investigate
        title: Demonstrate understanding of the use of a range of scientific investigative approaches in a context
        credits: 5
        mode: internal
      - number: '91922'
        name: How science ideas develop
        title: Describe features of science that have contributed to the development of a science idea in a local context
        credits: 5
        mode: external
      - number: '91923'
        name: Science claims
        title: Demonstrate understanding of science-related claims in communicated information
        credits: 5
        mode: external
  - slug: chemistry-and-biology
    name: Chemistry and Biology
    level: level-1
    standards:
      - number: '92020'
        name: Microorganisms
        title: Demonstrate understanding of the relationship between a microorganism and the environment
        credits: 5
        mode: internal
      - number: '92021'
        name: Chemical reactions
        title: Demonstrate understanding of chemical reactions in context
        credits: 6
        mode: internal
      - number: '92022'
        name: Genetic variation
        title: Demonstrate understanding of genetic variation in relation to an identified characteristic
        credits: 5
        mode: external
        skills:
          [
            dna-genes-and-alleles,
            mutation,
            meiosis-and-fertilisation,
            tracking-inheritance,
            variation-in-populations,
          ]
      - number: '92023'
        name: Properties of materials
        title: Demonstrate understanding of how the physical properties of materials inform their use
        credits: 4
        mode: external
  - slug: physics-earth-and-space-science
    name: Physics, Earth and Space Science
    level: level-1
    standards:
      - number: '92045'
        name: Physical phenomena
        title: Demonstrate understanding of a physical phenomenon through investigation
        credits: 5
        mode: internal
      - number: '92046'
        name: Sun, Earth and Moon
        title: Demonstrate understanding of the effect on the Earth of interactions between the Sun and the Earth-Moon system
        credits: 5
        mode: external
      - number: '92047'
        name: Energy
        title: Demonstrate understanding of a physical system using energy concepts
        credits: 5
        mode: external
  - slug: english
    name: English
    level: level-1
    standards:
      - number: '91924'
        name: Language in context
        title: Demonstrate understanding of how context shapes verbal language use
        credits: 5
        mode: internal
      - number: '91925'
        name: Studied text
        title: Demonstrate understanding of specific aspects of studied text
        credits: 5
        mode: external
      - number: '91926'
        name: Developing writing
        title: Develop ideas in writing using stylistic and written conventions
        credits: 5
        mode: internal
      - number: '91927'
        name: Unfamiliar texts
        title: Demonstrate understanding of significant aspects of unfamiliar texts
        credits: 5
        mode: external
  - slug: commerce
    name: Commerce
    level: level-1
    standards:
      - number: '92028'
        name: Financial decisions
        title: Demonstrate understanding of an organisation's financial decision-making
        credits: 5
        mode: internal
      - number: '92029'
        name: Setting prices
        title: Demonstrate understanding of price determination for an organisation
        credits: 5
        mode: internal
      - number: '92030'
        name: Financial interdependence
        title: Demonstrate understanding of how entities with interdependent financial relationships are affected by an event
        credits: 5
        mode: external
      - number: '92031'
        name: Financial viability
        title: Demonstrate understanding of the financial viability of an organisation
        credits: 5
        mode: external
  - slug: mathematics-and-statistics
    name: Mathematics and Statistics
    level: level-2
    standards:
      - number: '91256'
        name: Co-ordinate geometry
        title: Apply co-ordinate geometry methods in solving problems
        credits: 2
        mode: internal
      - number: '91257'
        name: Graphs
        title: Apply graphical methods in solving problems
        credits: 4
        mode: internal
      - number: '91258'
        name: Sequences and series
        title: Apply sequences and series in solving problems
        credits: 2
        mode: internal
      - number: '91259'
        name: Trigonometry
        title: Apply trigonometric relationships in solving problems
        credits: 3
        mode: internal
        skills: [triangle-area, sine-rule, cosine-rule, radians-and-sectors, bearings-and-problems]
      - number: '91260'
        name: Networks
        title: Apply network methods in solving problems
        credits: 2
        mode: internal
      - number: '91261'
        name: Algebra
        title: Apply algebraic methods in solving problems
        credits: 4
        mode: external
        skills:
          [
            factorising-quadratics,
            indices,
            solving-quadratics,
            rational-expressions,
            logarithms,
            discriminant,
            forming-equations,
          ]
      - number: '91262'
        name: Calculus
        title: Apply calculus methods in solving problems
        credits: 5
        mode: external
        skills:
          [
            differentiating,
            gradients-and-tangents,
            gradient-graphs,
            turning-points,
            anti-differentiation,
            rates-and-motion,
          ]
      - number: '91263'
        name: Questionnaires
        title: Design a questionnaire
        credits: 3
        mode: internal
      - number: '91264'
        name: Inference
        title: Use statistical methods to make an inference
        credits: 4
        mode: internal
      - number: '91265'
        name: Experiments
        title: Conduct an experiment to investigate a situation using statistical methods
        credits: 3
        mode: internal
      - number: '91266'
        name: Statistical reports
        title: Evaluate a statistically based report
        credits: 2
        mode: internal
      - number: '91267'
        name: Probability
        title: Apply probability methods in solving problems
        credits: 4
        mode: external
        skills: [probability-basics, two-way-tables, probability-trees, risk, normal-distribution]
      - number: '91268'
        name: Simulations
        title: Investigate a situation involving elements of chance using a simulation
        credits: 2
        mode: internal
      - number: '91269'
        name: Systems of equations
        title: Apply systems of equations in solving problems
        credits: 2
        mode: internal
  - slug: biology
    name: Biology
    level: level-2
    standards:
      - number: '91153'
        name: Biology investigation
        title: Carry out a practical investigation in a biology context, with supervision
        credits: 4
        mode: internal
      - number: '91154'
        name: Biological validity
        title: Analyse the biological validity of information presented to the public
        credits: 3
        mode: internal
      - number: '91155'
        name: Adaptation
        title: Demonstrate understanding of adaptation of plants or animals to their way of life
        credits: 3
        mode: internal
      - number: '91156'
        name: Cells
        title: Demonstrate understanding of life processes at the cellular level
        credits: 4
        mode: external
      - number: '91157'
        name: Genetic variation and change
        title: Demonstrate understanding of genetic variation and change
        credits: 4
        mode: external
      - number: '91158'
        name: Ecological patterns
        title: Investigate a pattern in an ecological community, with supervision
        credits: 4
        mode: internal
      - number: '91159'
        name: Gene expression
        title: Demonstrate understanding of gene expression
        credits: 4
        mode: external
        skills: [nucleic-acids, protein-synthesis, mutations, metabolic-pathways, environment-and-phenotype]
      - number: '91160'
        name: Microscopy
        title: Investigate biological material at the microscopic level
        credits: 3
        mode: internal
  - slug: chemistry
    name: Chemistry
    level: level-2
    standards:
      - number: '91163'
        name: Chemistry in technology
        title: Demonstrate understanding of the chemistry used in the development of a current technology
        credits: 3
        mode: internal
      - number: '91164'
        name: Bonding and energy
        title: Demonstrate understanding of bonding, structure, properties and energy changes
        credits: 5
        mode: external
      - number: '91165'
        name: Organic compounds
        title: Demonstrate understanding of the properties of selected organic compounds
        credits: 4
        mode: external
      - number: '91166'
        name: Chemical reactivity
        title: Demonstrate understanding of chemical reactivity
        credits: 4
        mode: external
        skills:
          [reaction-rates, equilibrium-constants, shifting-equilibrium, acids-and-bases, ph-calculations]
      - number: '91167'
        name: Redox
        title: Demonstrate understanding of oxidation-reduction
        credits: 3
        mode: internal
      - number: '91910'
        name: Quantitative analysis
        title: Carry out a practical investigation into a substance present in a consumer product using quantitative analysis
        credits: 4
        mode: internal
      - number: '91911'
        name: Qualitative analysis
        title: Carry out an investigation into chemical species present in a sample using qualitative analysis
        credits: 3
        mode: internal
  - slug: physics
    name: Physics
    level: level-2
    standards:
      - number: '91168'
        name: Physics investigation
        title: Carry out a practical physics investigation that leads to a non-linear mathematical relationship
        credits: 4
        mode: internal
      - number: '91169'
        name: Physics in context
        title: Demonstrate understanding of physics relevant to a selected context
        credits: 3
        mode: internal
      - number: '91170'
        name: Waves
        title: Demonstrate understanding of waves
        credits: 4
        mode: external
      - number: '91171'
        name: Mechanics
        title: Demonstrate understanding of mechanics
        credits: 6
        mode: external
        skills:
          [motion-in-a-line, forces-and-torque, projectiles, circular-motion, momentum, energy-and-springs]
      - number: '91172'
        name: Atoms and nuclei
        title: Demonstrate understanding of atomic and nuclear physics
        credits: 3
        mode: internal
      - number: '91173'
        name: Electricity and electromagnetism
        title: Demonstrate understanding of electricity and electromagnetism
        credits: 6
        mode: external
  - slug: earth-and-space-science
    name: Earth and Space Science
    level: level-2
    standards:
      - number: '91187'
        name: Earth and space investigation
        title: Carry out a practical Earth and Space Science investigation
        credits: 4
        mode: internal
      - number: '91188'
        name: Earth and space issues
        title: Examine an Earth and Space Science issue and the validity of the information communicated to the public
        credits: 4
        mode: internal
      - number: '91189'
        name: Local geology
        title: Investigate geological processes in a New Zealand locality
        credits: 4
        mode: internal
      - number: '91190'
        name: Extreme environments
        title: Investigate how organisms survive in an extreme environment
        credits: 4
        mode: internal
      - number: '91191'
        name: Extreme Earth events
        title: Demonstrate understanding of the causes of extreme Earth events in New Zealand
        credits: 4
        mode: external
      - number: '91192'
        name: Stars and planets
        title: Demonstrate understanding of stars and planetary systems
        credits: 4
        mode: external
      - number: '91193'
        name: The Earth system
        title: Demonstrate understanding of physical principles related to the Earth System
        credits: 4
        mode: external
  - slug: english
    name: English
    level: level-2
    standards:
      - number: '91098'
        name: Written texts
        title: Analyse specified aspect(s) of studied written text(s), supported by evidence
        credits: 4
        mode: external
      - number: '91099'
        name: Visual or oral texts
        title: Analyse specified aspect(s) of studied visual or oral text(s), supported by evidence
        credits: 4
        mode: external
      - number: '91100'
        name: Unfamiliar texts
        title: Analyse significant aspects of unfamiliar written text(s) through close reading, supported by evidence
        credits: 4
        mode: external
        skills: [language-features, reading-prose, reading-poetry, reading-non-fiction, writing-a-response]
      - number: '91101'
        name: Writing portfolio
        title: Produce a selection of crafted and controlled writing
        credits: 6
        mode: internal
      - number: '91102'
        name: Speaking
        title: Construct and deliver a crafted and controlled oral text
        credits: 3
        mode: internal
      - number: '91103'
        name: Creating a visual text
        title: Create a crafted and controlled visual and verbal text
        credits: 3
        mode: internal
      - number: '91104'
        name: Connections
        title: Analyse significant connections across texts, supported by evidence
        credits: 4
        mode: internal
      - number: '91105'
        name: Research
        title: Use information literacy skills to form developed conclusion(s)
        credits: 4
        mode: internal
      - number: '91106'
        name: Personal reading
        title: Form developed personal responses to independently read texts, supported by evidence
        credits: 4
        mode: internal
      - number: '91107'
        name: Close viewing
        title: Analyse aspects of visual and/or oral text(s) through close viewing and/or listening, supported by evidence
        credits: 3
        mode: internal
  - slug: economics
    name: Economics
    level: level-2
    standards:
      - number: '91222'
        name: Inflation
        title: Analyse inflation using economic concepts and models
        credits: 4
        mode: external
      - number: '91223'
        name: International trade
        title: Analyse international trade using economic concepts and models
        credits: 4
        mode: external
      - number: '91224'
        name: Economic growth
        title: Analyse economic growth using economic concepts and models
        credits: 4
        mode: external
      - number: '91225'
        name: Unemployment
        title: Analyse unemployment using economic concepts and models
        credits: 4
        mode: internal
      - number: '91226'
        name: Economic data
        title: Analyse statistical data relating to two contemporary economic issues
        credits: 4
        mode: internal
      - number: '91227'
        name: Government policy
        title: Analyse how government policies and contemporary economic issues interact
        credits: 6
        mode: internal
      - number: '91228'
        name: Special-interest issue
        title: Analyse a contemporary economic issue of special interest using economic concepts and models
        credits: 4
        mode: internal
  - slug: calculus
    name: Calculus
    level: level-3
    standards:
      - number: '91573'
        name: Conic sections
        title: Apply the geometry of conic sections in solving problems
        credits: 3
        mode: internal
      - number: '91574'
        name: Linear programming
        title: Apply linear programming methods in solving problems
        credits: 3
        mode: internal
      - number: '91575'
        name: Trigonometry
        title: Apply trigonometric methods in solving problems
        credits: 4
        mode: internal
      - number: '91576'
        name: Critical paths
        title: Use critical path analysis in solving problems
        credits: 2
        mode: internal
      - number: '91577'
        name: Complex numbers
        title: Apply the algebra of complex numbers in solving problems
        credits: 5
        mode: external
      - number: '91578'
        name: Differentiation
        title: Apply differentiation methods in solving problems
        credits: 6
        mode: external
        skills:
          [
            derivatives-and-chain-rule,
            product-and-quotient-rules,
            features-of-graphs,
            tangents-and-parametric,
            optimisation,
            related-rates,
          ]
      - number: '91579'
        name: Integration
        title: Apply integration methods in solving problems
        credits: 6
        mode: external
      - number: '91587'
        name: Simultaneous equations
        title: Apply systems of simultaneous equations in solving problems
        credits: 3
        mode: internal
  - slug: statistics
    name: Statistics
    level: level-3
    standards:
      - number: '91580'
        name: Time series
        title: Investigate time series data
        credits: 4
        mode: internal
      - number: '91581'
        name: Bivariate data
        title: Investigate bivariate measurement data
        credits: 4
        mode: internal
      - number: '91582'
        name: Formal inference
        title: Use statistical methods to make a formal inference
        credits: 4
        mode: internal
      - number: '91583'
        name: Experimental design
        title: Conduct an experiment to investigate a situation using experimental design principles
        credits: 4
        mode: internal
      - number: '91584'
        name: Statistical reports
        title: Evaluate statistically based reports
        credits: 4
        mode: external
      - number: '91585'
        name: Probability concepts
        title: Apply probability concepts in solving problems
        credits: 4
        mode: external
      - number: '91586'
        name: Probability distributions
        title: Apply probability distributions in solving problems
        credits: 4
        mode: external
  - slug: biology
    name: Biology
    level: level-3
    standards:
      - number: '91601'
        name: Biology investigation
        title: Carry out a practical investigation in a biological context, with guidance
        credits: 4
        mode: internal
      - number: '91602'
        name: Biology and society
        title: Integrate biological knowledge to develop an informed response to a socio-scientific issue
        credits: 3
        mode: internal
      - number: '91603'
        name: Plant and animal responses
        title: Demonstrate understanding of the responses of plants and animals to their external environment
        credits: 5
        mode: external
      - number: '91604'
        name: Homeostasis
        title: Demonstrate understanding of how an animal maintains a stable internal environment
        credits: 3
        mode: internal
      - number: '91605'
        name: Speciation
        title: Demonstrate understanding of evolutionary processes leading to speciation
        credits: 4
        mode: external
      - number: '91606'
        name: Human evolution
        title: Demonstrate understanding of trends in human evolution
        credits: 4
        mode: external
      - number: '91607'
        name: Genetic manipulation
        title: Demonstrate understanding of human manipulations of genetic transfer and its biological implications
        credits: 3
        mode: internal
  - slug: chemistry
    name: Chemistry
    level: level-3
    standards:
      - number: '91387'
        name: Quantitative investigation
        title: Carry out an investigation in chemistry involving quantitative analysis
        credits: 4
        mode: internal
      - number: '91388'
        name: Spectroscopy
        title: Demonstrate understanding of spectroscopic data in chemistry
        credits: 3
        mode: internal
      - number: '91389'
        name: Chemistry around us
        title: Demonstrate understanding of chemical processes in the world around us
        credits: 3
        mode: internal
      - number: '91390'
        name: Thermochemistry and particles
        title: Demonstrate understanding of thermochemical principles and the properties of particles and substances
        credits: 5
        mode: external
      - number: '91391'
        name: Organic compounds
        title: Demonstrate understanding of the properties of organic compounds
        credits: 5
        mode: external
      - number: '91392'
        name: Aqueous equilibria
        title: Demonstrate understanding of equilibrium principles in aqueous systems
        credits: 5
        mode: external
      - number: '91393'
        name: Redox
        title: Demonstrate understanding of oxidation-reduction processes
        credits: 3
        mode: internal
  - slug: physics
    name: Physics
    level: level-3
    standards:
      - number: '91521'
        name: Physics investigation
        title: Carry out a practical investigation to test a physics theory relating two variables in a non-linear relationship
        credits: 4
        mode: internal
      - number: '91522'
        name: Applied physics
        title: Demonstrate understanding of the application of physics to a selected context
        credits: 3
        mode: internal
      - number: '91523'
        name: Wave systems
        title: Demonstrate understanding of wave systems
        credits: 4
        mode: external
      - number: '91524'
        name: Mechanical systems
        title: Demonstrate understanding of mechanical systems
        credits: 6
        mode: external
      - number: '91525'
        name: Modern physics
        title: Demonstrate understanding of Modern Physics
        credits: 3
        mode: internal
      - number: '91526'
        name: Electrical systems
        title: Demonstrate understanding of electrical systems
        credits: 6
        mode: external
      - number: '91527'
        name: Physics and society
        title: Use physics knowledge to develop an informed response to a socio-scientific issue
        credits: 3
        mode: internal
  - slug: earth-and-space-science
    name: Earth and Space Science
    level: level-3
    standards:
      - number: '91410'
        name: Earth and space investigation
        title: Carry out an independent practical Earth and Space Science investigation
        credits: 4
        mode: internal
      - number: '91411'
        name: Earth, space and society
        title: Investigate a socio-scientific issue in an Earth and Space Science context
        credits: 4
        mode: internal
      - number: '91412'
        name: Dating geological events
        title: Investigate the evidence related to dating geological event(s)
        credits: 4
        mode: internal
      - number: '91413'
        name: Oceans
        title: Demonstrate understanding of processes in the ocean system
        credits: 4
        mode: external
      - number: '91414'
        name: The atmosphere
        title: Demonstrate understanding of processes in the atmosphere system
        credits: 4
        mode: external
      - number: '91415'
        name: Astronomy
        title: Investigate an aspect of astronomy
        credits: 4
        mode: internal
  - slug: english
    name: English
    level: level-3
    standards:
      - number: '91472'
        name: Written texts
        title: Respond critically to specified aspect(s) of studied written text(s), supported by evidence
        credits: 4
        mode: external
      - number: '91473'
        name: Visual or oral texts
        title: Respond critically to specified aspect(s) of studied visual or oral text(s), supported by evidence
        credits: 4
        mode: external
      - number: '91474'
        name: Unfamiliar texts
        title: Respond critically to significant aspects of unfamiliar written texts through close reading, supported by evidence
        credits: 4
        mode: external
      - number: '91475'
        name: Writing portfolio
        title: Produce a selection of fluent and coherent writing which develops, sustains, and structures ideas
        credits: 6
        mode: internal
      - number: '91476'
        name: Speaking
        title: Create and deliver a fluent and coherent oral text which develops, sustains, and structures ideas
        credits: 3
        mode: internal
      - number: '91477'
        name: Creating a visual text
        title: Create a fluent and coherent visual text which develops, sustains, and structures ideas using verbal and visual language
        credits: 3
        mode: internal
      - number: '91478'
        name: Connections
        title: Respond critically to significant connections across texts, supported by evidence
        credits: 4
        mode: internal
      - number: '91479'
        name: Critical texts
        title: Develop an informed understanding of literature and/or language using critical texts
        credits: 4
        mode: internal
      - number: '91480'
        name: Close viewing
        title: Respond critically to significant aspects of visual and/or oral text(s) through close reading, supported by evidence
        credits: 3
        mode: internal
  - slug: economics
    name: Economics
    level: level-3
    standards:
      - number: '91399'
        name: Market efficiency
        title: Demonstrate understanding of the efficiency of market equilibrium
        credits: 4
        mode: external
      - number: '91400'
        name: Market structures
        title: Demonstrate understanding of the efficiency of different market structures using marginal analysis
        credits: 4
        mode: external
      - number: '91401'
        name: Micro-economics
        title: Demonstrate understanding of micro-economic concepts
        credits: 5
        mode: internal
      - number: '91402'
        name: Market failure
        title: Demonstrate understanding of government interventions where the market fails to deliver efficient or equitable outcomes
        credits: 5
        mode: internal
      - number: '91403'
        name: Macro-economics
        title: Demonstrate understanding of macro-economic influences on the New Zealand economy
        credits: 6
        mode: external
  - slug: accounting
    name: Accounting
    level: level-3
    standards:
      - number: '91404'
        name: Accounting concepts
        title: Demonstrate understanding of accounting concepts for a New Zealand reporting entity
        credits: 4
        mode: external
      - number: '91405'
        name: Partnerships
        title: Demonstrate understanding of accounting for partnerships
        credits: 4
        mode: internal
      - number: '91406'
        name: Company statements
        title: Demonstrate understanding of company financial statement preparation
        credits: 5
        mode: external
      - number: '91407'
        name: Annual reports
        title: Prepare a report for an external user that interprets the annual report of a New Zealand reporting entity
        credits: 5
        mode: internal
      - number: '91408'
        name: Management accounting
        title: Demonstrate understanding of management accounting to inform decision-making
        credits: 4
        mode: external
      - number: '91409'
        name: Job costing
        title: Demonstrate understanding of a job cost subsystem for an entity
        credits: 4
        mode: internal
  - slug: geography
    name: Geography
    level: level-3
    standards:
      - number: '91426'
        name: Natural processes
        title: Demonstrate understanding of how interacting natural processes shape a New Zealand geographic environment
        credits: 4
        mode: external
      - number: '91427'
        name: Cultural processes
        title: Demonstrate understanding of how a cultural process shapes geographic environment(s)
        credits: 4
        mode: external
      - number: '91428'
        name: A contemporary event
        title: Analyse a significant contemporary event from a geographic perspective
        credits: 3
        mode: internal
      - number: '91429'
        name: Concepts and skills
        title: Demonstrate understanding of a given environment(s) through selection and application of geographic concepts and skills
        credits: 4
        mode: external
      - number: '91430'
        name: Geographic research
        title: Conduct geographic research with consultation
        credits: 5
        mode: internal
      - number: '91431'
        name: A contemporary issue
        title: Analyse aspects of a contemporary geographic issue
        credits: 3
        mode: internal
      - number: '91432'
        name: A global topic
        title: Analyse aspects of a geographic topic at a global scale
        credits: 3
        mode: internal
      - number: '91433'
        name: Spatial analysis
        title: Apply spatial analysis, with consultation, to solve a geographic problem
        credits: 3
        mode: internal
  - slug: history
    name: History
    level: level-3
    standards:
      - number: '91434'
        name: Historical research
        title: Research an historical event or place of significance to New Zealanders, using primary and secondary sources
        credits: 5
        mode: internal
      - number: '91435'
        name: An event or place
        title: Analyse an historical event, or place, of significance to New Zealanders
        credits: 5
        mode: internal
      - number: '91436'
        name: Historical evidence
        title: Analyse evidence relating to an historical event of significance to New Zealanders
        credits: 4
        mode: external
      - number: '91437'
        name: Contested events
        title: Analyse different perspectives of a contested event of significance to New Zealanders
        credits: 5
        mode: internal
      - number: '91438'
        name: Causes and consequences
        title: Analyse the causes and consequences of a significant historical event
        credits: 6
        mode: external
      - number: '91439'
        name: Historical trends
        title: Analyse a significant historical trend and the force(s) that influenced it
        credits: 6
        mode: external
universities:
  - { slug: aut, name: Auckland University of Technology }
  - { slug: lincoln, name: Lincoln University }
  - { slug: massey, name: Massey University }
  - { slug: auckland, name: University of Auckland }
  - { slug: canterbury, name: University of Canterbury }
  - { slug: otago, name: University of Otago }
  - { slug: waikato, name: University of Waikato }
  - { slug: victoria, name: Victoria University of Wellington }
  - slug: demo-university
    name: Demo University (fictional)
    demoOnly: true
    courses:
      - slug: demo-101
        code: DEMO 101
        name: Introductory Statistics
        standards:
          - number: DEMO101
            name: Introductory statistics
            title: Describe data, and reason from a sample to a population
            credits: 15
            mode: internal
            steps: true
            skills:
              [
                describing-data,
                study-design,
                sampling-distributions,
                confidence-intervals,
                hypothesis-tests,
                regression,
              ]
      - { slug: demo-102, code: DEMO 102, name: Foundations of Calculus }
      - { slug: demo-103, code: DEMO 103, name: Academic Writing }
