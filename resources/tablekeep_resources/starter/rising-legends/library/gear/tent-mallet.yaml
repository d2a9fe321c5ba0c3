# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Tent mallet
  text: Nobody is asked to leave it at the gate. (Example, not official.)
  roll: [Athletics]
  damage: 3
  type: Bashing
  bulk: 3
  does:
    - {give: Unsteady, stacks: 2, turns: 1}
  price: 60 Shards
