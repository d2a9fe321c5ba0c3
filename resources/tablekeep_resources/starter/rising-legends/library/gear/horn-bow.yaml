# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Horn bow
  text: Short enough to draw from the saddle. (Example, not official.)
  tags: [Bow]
  roll: [Nimble]
  range: 120ft
  damage: 4
  type: Piercing
  ammo: Cane arrows
  bulk: 2
  price: 12 Souls
