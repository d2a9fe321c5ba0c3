# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Wicker creel
  text: A backpack of sorts, which smells of what was last in it. (Example, not official.)
  tags: [Container]
  bulk: 1
  price: 8 Silver
