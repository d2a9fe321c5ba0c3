# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Waterskin
  text: Worth more than everything else you carry. (Example, not official.)
  bulk: 1.5
  count: 2
  consumable: true
  does:
    - {clear: Fatigued, stacks: 1}
  price: 25 Shards
