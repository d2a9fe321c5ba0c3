# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Belt pouch
  text: For whatever must be found in the dark. (Example, not official.)
  tags: [Container]
  price: 2 Silver
