# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Miner's token
  text: Stamped once, with one mark. (Example, not official.)
  lock:
    options:
      Lamp: [{modifies: Awareness rolls, add: 1}]
      Pick: [{modifies: Power rolls, add: 1}]
  price: 5 Gold
