# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Bog-oak maul
  text: Made for driving piles, and apt to take you with it. (Example, not official.)
  rank: 1
  roll: [Power]
  damage: 2 + Level
  type: Crushing
  bulk: 7
  on_miss:
    - {give: Unsteady, stacks: 2, turns: 1, to: self}
  price: 3 Gold
