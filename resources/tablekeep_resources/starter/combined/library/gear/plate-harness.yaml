# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Plate harness
  text: Stops most things, its wearer included. (Example, not official.)
  armour: 4
  bulk: 16
  passive:
    - {modifies: Movement, add: -1}
    - {modifies: Swimming rolls, penalty: greater}
  price: 150 Gold
