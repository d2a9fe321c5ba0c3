# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Wire arrows
  text: Straighten them over a knee. (Example, not official.)
  count: 15
  price: 1 Silver
