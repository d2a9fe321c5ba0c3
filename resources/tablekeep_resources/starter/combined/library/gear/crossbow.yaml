# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Crossbow
  text: Slow to wind and hard to argue with. (Example, not official.)
  tags: [Bow]
  rank: 2
  roll: [Agility, Archery]
  range: 60m
  damage: 2
  type: Piercing
  ammo: Bolts
  bulk: 4
  price: 25 Gold
