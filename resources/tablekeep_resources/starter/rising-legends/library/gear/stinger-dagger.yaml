# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Stinger dagger
  text: The scorpion had no further use for it. (Example, not official.)
  roll: [Nimble]
  damage: 2
  type: Piercing
  bulk: 1
  does:
    - {give: Sickened, stacks: 2}
  price: 8 Souls
