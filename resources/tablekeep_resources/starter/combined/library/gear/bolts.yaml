# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Bolts
  text: Short, thick and waxed against the damp. (Example, not official.)
  bulk: 0.1
  count: 12
  price: 1 Silver
