# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Willow draught
  text: Bitter enough to take your mind off the wound. (Example, not official.)
  bulk: 0.5
  count: 2
  consumable: true
  actions:
    - name: Drink
      cost: {Minor Actions: 1}
      does:
        - {heal: 1d4 + 2}
  price: 3 Gold
