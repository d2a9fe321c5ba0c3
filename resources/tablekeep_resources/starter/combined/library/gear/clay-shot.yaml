# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Clay shot
  text: Baked in the embers of last night's fire. (Example, not official.)
  bulk: 0.1
  count: 15
  price: 1 Copper
