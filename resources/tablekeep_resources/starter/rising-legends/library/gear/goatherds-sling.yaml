# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Goatherd's sling
  text: It doubles as a headband. (Example, not official.)
  roll: [Nimble]
  range: 80ft
  damage: 3
  type: Bashing
  ammo: Wadi stones
  price: 20 Shards
