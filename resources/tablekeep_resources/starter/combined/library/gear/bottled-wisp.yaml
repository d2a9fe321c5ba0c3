# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Bottled wisp
  text: It has been getting angrier in there. (Example, not official.)
  bulk: 0.5
  consumable: true
  actions:
    - name: Uncork
      cost: {Major Action: 1}
      roll: [Agility]
      defense: [Agility]
      target: other
      range: 10 m
      area: 2 m around
      does:
        - {damage: 2d4, type: Electric}
      on_miss:
        - {damage: 2, type: Electric}
  price: 12 Gold
