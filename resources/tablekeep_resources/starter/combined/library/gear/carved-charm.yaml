# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Carved charm
  text: The carver decides what it is for, and it cannot be carved twice. (Example, not official.)
  lock:
    options:
      Vigour: [{modifies: Energy, add: 1}]
      Calm: [{modifies: Resolve, add: 2}]
  price: 8 Gold
