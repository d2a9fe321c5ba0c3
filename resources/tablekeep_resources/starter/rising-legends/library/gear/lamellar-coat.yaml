# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Lamellar coat
  text: An oven by noon, and worth it by nightfall. (Example, not official.)
  armour: 3
  bulk: 8
  passive:
    - {resist: Heat, by: -2}
    - {modifies: mobility rolls, add: -1}
  price: 60 Souls
