# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Scrap shot
  text: The sweepings of the smithy floor. (Example, not official.)
  count: 6
  price: 5 Copper
