# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Thumb ring
  text: Jade, grooved by somebody else's bowstring. (Example, not official.)
  passive:
    - {modifies: Bow rolls, add: 1}
  price: 4 Souls
