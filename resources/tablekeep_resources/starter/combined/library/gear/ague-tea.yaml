# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Ague tea
  text: Every village swears by a different weed. (Example, not official.)
  bulk: 0.2
  count: 3
  consumable: true
  actions:
    - name: Sip
      cost: {Minor Actions: 1}
      does:
        - {clear: Sickened}
        - {clear: Weak}
  price: 5 Silver
