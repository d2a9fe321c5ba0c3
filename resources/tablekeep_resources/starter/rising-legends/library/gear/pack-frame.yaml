# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Pack frame
  text: Spreads a load across the hips. (Example, not official.)
  bulk: 1
  passive:
    - {modifies: Bulk Limit, multiply: 1.5}
  price: 2 Souls
