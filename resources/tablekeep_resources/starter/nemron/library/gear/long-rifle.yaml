# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Long rifle
  text: Made for open ground. (Example, not official.)
  tags: [Shot]
  rank: 2
  roll: [Agility, Firearms]
  range: 80m
  damage: 2
  type: Ballistic
  ammo: Cartridges
  price: 40 Gold
