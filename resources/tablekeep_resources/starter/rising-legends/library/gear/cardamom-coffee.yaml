# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Cardamom coffee
  text: It cannot be hurried, and it is rude to refuse. (Example, not official.)
  bulk: 0.2
  count: 3
  consumable: true
  does:
    - {restore: 1d4, pool: Energy}
    - {restore: 1, pool: Resolve}
  price: 30 Shards
