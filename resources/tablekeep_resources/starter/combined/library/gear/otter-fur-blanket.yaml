# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Otter-fur blanket
  text: The only dry night's sleep in the fen. (Example, not official.)
  bulk: 2
  passive:
    - {when: rests, does: [{clear: Exhausted, stacks: 1}]}
  price: 4 Gold
