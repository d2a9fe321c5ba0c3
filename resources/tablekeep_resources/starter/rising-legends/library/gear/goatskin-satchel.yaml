# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Goatskin satchel
  text: Worn under the robe, away from the sand. (Example, not official.)
  tags: [Container]
  bulk: N2
  price: 30 Shards
