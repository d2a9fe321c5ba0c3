# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Arrows
  text: Most of them float, so look around afterwards. (Example, not official.)
  bulk: 0.1
  count: 20
  price: 5 Copper
