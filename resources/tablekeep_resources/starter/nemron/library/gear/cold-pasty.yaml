# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Cold pasty
  text: Leave the crust for whatever does the knocking. (Example, not official.)
  count: 2
  consumable: true
  does:
    - {restore: 1, pool: Energy}
    - {restore: 1, pool: Spirit}
  price: 6 Copper
