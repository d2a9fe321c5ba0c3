# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Smoked eel
  text: Too tough to chew in the middle of a fight. (Example, not official.)
  bulk: 0.5
  count: 3
  consumable: true
  does:
    - {restore: 1, pool: Energy}
  price: 2 Silver
