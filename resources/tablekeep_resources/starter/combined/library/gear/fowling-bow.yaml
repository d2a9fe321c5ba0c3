# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Fowling bow
  text: Light enough to draw while lying in a punt. (Example, not official.)
  tags: [Bow]
  rank: 1
  roll: [Agility, Archery]
  range: 40m
  damage: Level
  type: Piercing
  ammo: Arrows
  bulk: 2
  price: 8 Gold
