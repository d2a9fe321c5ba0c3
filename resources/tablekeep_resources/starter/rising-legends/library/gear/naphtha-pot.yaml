# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Naphtha pot
  text: Pack it well away from the cooking things. (Example, not official.)
  roll: [Nimble]
  range: 30ft
  damage: 1
  type: Fire
  bulk: 1
  count: 2
  consumable: true
  does:
    - {give: Burning, stacks: 2}
  price: 3 Souls
