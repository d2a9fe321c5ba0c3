# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Drover's whip
  text: Even a miss makes them flinch. (Example, not official.)
  roll: [Nimble]
  range: 10ft
  damage: 2
  type: Slashing
  bulk: 1
  on_miss:
    - {damage: 1, type: Psychic}
  price: 80 Shards
