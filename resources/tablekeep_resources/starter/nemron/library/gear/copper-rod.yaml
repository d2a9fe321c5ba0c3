# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Copper rod
  text: It hums before a storm, even underground. (Example, not official.)
  rank: 1
  roll: [Power]
  type: Electric
  passive:
    - {modifies: Working damage, add: Level}
  price: 14 Gold
