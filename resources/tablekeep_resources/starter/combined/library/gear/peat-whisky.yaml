# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Peat whisky
  text: Steadies the heart at the expense of the hands. (Example, not official.)
  bulk: 0.5
  count: 2
  consumable: true
  actions:
    - name: Swig
      cost: {Minor Actions: 1}
      does:
        - {restore: 1d4 + 1, pool: Resolve}
        - {give: Clumsy, stacks: 2, turns: 1}
  price: 8 Silver
