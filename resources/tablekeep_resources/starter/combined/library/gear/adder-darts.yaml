# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Adder darts
  text: Carry them points down. (Example, not official.)
  rank: 0
  roll: [Agility]
  range: 10m
  type: Piercing
  bulk: 0.1
  count: 5
  consumable: true
  does:
    - {give: Sickened, stacks: 2}
  price: 4 Silver
