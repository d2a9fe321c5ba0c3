# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Ring shirt
  text: Rusts if you so much as look at the water. (Example, not official.)
  armour: 2
  bulk: 8
  passive:
    - {modifies: Stealth rolls, add: -1}
  price: 40 Gold
