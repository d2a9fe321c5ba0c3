# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Drill steel
  text: A spear, to anybody who needs one badly enough. (Example, not official.)
  rank: 1
  roll: [Power, Spears]
  damage: Level
  type: Piercing
  passive:
    - {modifies: Prying rolls, add: 2}
  price: 2 Gold
