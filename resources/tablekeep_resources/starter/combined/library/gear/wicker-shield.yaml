# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Wicker shield
  text: Weave the holes shut at the next camp. (Example, not official.)
  bulk: 3
  passive:
    - {shield: 3}
  price: 1 Gold
