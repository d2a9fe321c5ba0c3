# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Saddlebags
  text: A matched pair, woven in red and black. (Example, not official.)
  tags: [Container]
  bulk: 1
  price: 90 Shards
