# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Eelskin coat
  text: Sheds rain, and never quite loses the smell. (Example, not official.)
  armour: 1
  bulk: 3
  passive:
    - {resist: Cold, by: 1}
  price: 6 Gold
