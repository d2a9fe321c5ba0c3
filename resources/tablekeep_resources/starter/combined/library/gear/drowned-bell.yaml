# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Drowned bell
  text: Dredged from a sunken chapel, and still rung from below. (Example, not official.)
  bulk: 2
  actions:
    - name: Toll
      cost: {Major Action: 1}
      uses: 1
      roll: [Willpower]
      defense: [Willpower]
      target: other
      area: 5 m around
      does:
        - {damage: 1d4, type: Spirit}
        - {give: Deaf, stacks: 2, turns: 1}
  price: 60 Gold
