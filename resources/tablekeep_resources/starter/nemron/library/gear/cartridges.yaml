# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Cartridges
  text: Paper twists of powder and ball, ruined by a soaking. (Example, not official.)
  count: 12
  price: 2 Silver
