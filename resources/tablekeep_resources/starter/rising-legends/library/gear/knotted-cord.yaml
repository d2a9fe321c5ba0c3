# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Knotted cord
  text: Tied once, with one wish in mind. (Example, not official.)
  lock:
    options:
      Fortune: [{modifies: Luck, add: 1}]
      Stamina: [{modifies: Overexertion, add: 1}]
  price: 7 Souls
