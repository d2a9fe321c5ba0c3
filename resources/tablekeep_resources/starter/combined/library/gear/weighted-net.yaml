# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Weighted net
  text: Gather it up before you throw it again. (Example, not official.)
  bulk: 3
  actions:
    - name: Cast
      cost: {Major Action: 1}
      uses: 1
      per: fight
      roll: [Agility, Trapping]
      defense: [Agility]
      target: other
      range: 5 m
      does:
        - {give: Clumsy, stacks: 4, turns: 2}
        - {give: Slow, stacks: 6, turns: 2}
  price: 2 Gold
