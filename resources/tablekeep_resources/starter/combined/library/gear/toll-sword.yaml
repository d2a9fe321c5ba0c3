# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Toll sword
  text: The crest has been filed off the pommel. (Example, not official.)
  rank: 2
  roll: [Power, Swords]
  damage: Level
  type: Slashing
  bulk: 4
  price: 20 Gold
