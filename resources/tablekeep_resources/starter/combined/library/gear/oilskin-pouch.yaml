# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Oilskin pouch
  text: Keeps small things dry. (Example, not official.)
  tags: [Container]
  bulk: 0.1
  price: 3 Silver
