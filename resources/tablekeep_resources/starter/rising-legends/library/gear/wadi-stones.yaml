# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Wadi stones
  text: Worn round by a river that comes once a year. (Example, not official.)
  bulk: 0.1
  count: 12
  price: 1 Shard
