# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Red liniment
  text: The label shows a horse. (Example, not official.)
  count: 2
  consumable: true
  actions:
    - name: Rub in
      cost: {AP: 1}
      does:
        - {heal: 1d4 + 1}
  price: 2 Gold
