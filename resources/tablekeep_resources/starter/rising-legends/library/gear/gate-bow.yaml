# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Gate bow
  text: Taller than its archer, and no use on a mount. (Example, not official.)
  tags: [Bow]
  roll: [Athletics]
  range: 200ft
  damage: 5
  type: Piercing
  ammo: Cane arrows
  bulk: 5
  passive:
    - {modifies: Movement, add: -1}
  price: 30 Souls
