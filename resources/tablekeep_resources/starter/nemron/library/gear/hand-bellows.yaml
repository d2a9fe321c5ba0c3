# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Hand bellows
  text: Clears a gallery, if your arms hold out. (Example, not official.)
  actions:
    - name: Pump
      cost: {Energy: 1, AP: 2}
      does:
        - {environment: Dust, tiers: -1}
  price: 2 Gold
