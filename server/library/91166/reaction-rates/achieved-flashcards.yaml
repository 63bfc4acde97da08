type: flashcards
title: 'Flashcards: rates'
minutes: 5
cards:
  - front: Rate of reaction
    back: How quickly reactants are used up or products are made.
  - front: Activation energy
    back: The minimum energy that colliding particles need to react.
  - front: What makes a collision successful?
    back: Enough energy and the right orientation.
  - front: Catalyst
    back: A substance that speeds up a reaction without being used up.
  - front: How does a catalyst work?
    back: It provides a pathway with a lower activation energy.
  - front: Why does higher concentration raise the rate?
    back: More particles per unit volume collide more frequently.
  - front: Why does crushing a solid raise the rate?
    back: More particles are exposed, so collisions are more frequent.
  - front: Two effects of heating
    back: More frequent collisions, and a greater proportion that succeed.
  - front: Gradient of a product–time graph
    back: The rate of the reaction.
  - front: Why do reactions slow down?
    back: Reactants are used up, so collisions become less frequent.
  - front: Limiting reactant
    back: The one that runs out, and so sets the amount of product.
