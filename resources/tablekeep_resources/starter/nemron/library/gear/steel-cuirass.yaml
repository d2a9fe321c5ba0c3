# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Steel cuirass
  text: Dented, but never yet holed. (Example, not official.)
  armour: 3
  passive:
    - {resist: Electric, by: -1}
    - {modifies: mobility rolls, add: -1}
  price: 70 Gold
