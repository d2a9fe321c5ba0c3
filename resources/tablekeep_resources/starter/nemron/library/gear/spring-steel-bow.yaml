# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Spring-steel bow
  text: Makes no spark, so it is safe where the air is bad. (Example, not official.)
  tags: [Shot]
  rank: 1
  roll: [Agility, Archery]
  range: 40m
  damage: Level
  type: Piercing
  ammo: Wire arrows
  price: 18 Gold
