# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Peat spade
  text: Its edge is kept keener than peat requires. (Example, not official.)
  rank: 1
  roll: [Power]
  damage: Level
  type: Slashing
  bulk: 3
  passive:
    - {modifies: Digging rolls, add: 2}
  price: 1 Gold
