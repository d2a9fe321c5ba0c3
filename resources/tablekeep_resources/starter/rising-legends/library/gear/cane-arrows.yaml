# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Cane arrows
  text: Cut at the last oasis, and counted every night. (Example, not official.)
  bulk: 0.1
  count: 20
  price: 5 Shards
