# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Aloe balm
  text: It stings first. (Example, not official.)
  bulk: 0.5
  count: 2
  consumable: true
  actions:
    - name: Smear
      cost: {Minor Actions: 1}
      does:
        - {heal: 5}
        - {clear: Burning}
  price: 2 Souls
