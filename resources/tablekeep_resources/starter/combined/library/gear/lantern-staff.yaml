# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Lantern staff
  text: Its flame leans towards whatever you are about to burn. (Example, not official.)
  rank: 1
  roll: [Power]
  type: Crushing
  bulk: 2
  passive:
    - {modifies: Spell rolls, add: Level}
  price: 15 Gold
