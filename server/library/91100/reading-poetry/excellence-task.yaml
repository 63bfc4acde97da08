type: task
title: 'Task: Godwits'
minutes: 20
text: Write 200 to 300 words, then mark your answer against the guide. A reading that differs from the model answer can earn any grade, if the text supports it.
questions:
  - slug: godwit-poem
    type: written
    stem: |
      **Godwits**

      > All March they fatten on the harbour mud,\
      > stitching the tide’s loose hem, and then one night\
      > some wind says now, and the whole shore lifts off.
      >
      > My father, forty years from Tongatapu,\
      > parks by the estuary to watch them go.\
      > He keeps a suitcase on the wardrobe, packed.\
      > He keeps a plum tree, too, and a bad knee,\
      > and five grandchildren with Māngere vowels.
      >
      > Which end is home, I ask him, for the birds?\
      > He winds the window down to let in salt.\
      > The one, he says, they’re not at.\
      > Then he starts the car. The plums need picking.

      Godwits are birds that migrate to and from New Zealand each year. Analyse how the poet explores the idea of home.
    guide:
      - grade: Achieved
        criteria: Quotes an image or detail, such as the packed suitcase, and explains what it shows about home.
      - grade: Merit
        criteria: Links the birds, the things the father “keeps” and the ending, to show how the idea develops.
      - grade: Excellence
        criteria: Explores a tension, such as the way the father both longs to leave and chooses to stay, and draws a supported insight about belonging.
    hints:
      - Compare the suitcase with the plum tree. How do the father’s last action and his last words differ?
    solution: |
      The poet suggests that a migrant can belong to two places and feel complete in neither. The godwits make leaving look simple. The first stanza sweeps along in one sentence until “the whole shore lifts off”, as if the land itself could fly. In contrast, the father “parks”. He is a watcher of departures.

      The repeated “He keeps” shows why. The suitcase, with “packed” held back to the end of the line, says that his stay is temporary even after “forty years”. But the next lines outweigh it with things that cannot be packed: a rooted tree, an ageing body, and grandchildren whose “Māngere vowels” belong here. He has made a home almost without admitting it.

      The speaker asks about “the birds”, which lets the father talk about himself safely. His answer, “The one ... they’re not at”, is a joke with an ache in it. It implies that going back would not cure him, because he would then miss Māngere. Home has become the feeling of missing somewhere.

      Yet the poem does not end on longing. “The plums need picking” is plain and practical, and turns him back to something he has grown. While his words say that home is always elsewhere, his actions suggest that it is wherever something needs our care. The poet lets both stand.
