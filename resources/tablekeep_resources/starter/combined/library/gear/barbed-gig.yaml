# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Barbed gig
  text: Goes in more easily than it comes out. (Example, not official.)
  rank: 1
  roll: [Power, Spears]
  damage: Level
  type: Piercing
  bulk: 3
  does:
    - {give: Trauma, stacks: 1 + Level, if: Margin >= 3}
  price: 2 Gold
