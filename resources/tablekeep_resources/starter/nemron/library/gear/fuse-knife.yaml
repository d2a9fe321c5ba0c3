# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Fuse knife
  text: Small, sharp and easy to overlook. (Example, not official.)
  rank: 1
  roll: [Agility]
  type: Slashing
  passive:
    - {modifies: Ambush damage, add: 1 + Level}
  price: 1 Gold
