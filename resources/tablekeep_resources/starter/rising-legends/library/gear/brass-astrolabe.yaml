# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Brass astrolabe
  text: It shows a few stars that the sky does not. (Example, not official.)
  bulk: 1
  passive:
    - {modifies: Spell rolls, add: 1}
  price: 35 Souls
