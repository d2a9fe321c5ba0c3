# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Burning lens
  text: It needs the sun, and a target that holds still. (Example, not official.)
  bulk: 0.5
  actions:
    - name: Focus
      cost: {Major Action: 1}
      roll: [Tools]
      defense: [Elude]
      target: other
      range: 3 spaces
      does:
        - {give: Burning, stacks: 3}
  price: 18 Souls
