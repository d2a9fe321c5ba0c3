# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Jar of night
  text: Sealed on a mountain top in winter. (Example, not official.)
  bulk: 1
  consumable: true
  actions:
    - name: Unseal
      cost: {Major Action: 1}
      does:
        - {environment: Heat, tiers: -2}
        - {clear: Burning}
  price: 16 Souls
