# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Camel lance
  text: Tick Charge after a straight run at the target. (Example, not official.)
  roll: [Martial]
  damage: 4
  type: Piercing
  bulk: 5
  passive:
    - {modifies: Charge damage, add: 2}
  price: 6 Souls
