# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Guard's hanger
  text: Short enough to swing under a low roof. (Example, not official.)
  rank: 2
  roll: [Power, Swords]
  damage: Level / 2
  type: Slashing
  price: 15 Gold
