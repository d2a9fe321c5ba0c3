# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Lamp Keeper
  text: You put a little light by each evening. (Example, not official.)
  level: 1
  grants: {Wicks: 1 + Level}
  actions:
    - name: Burn a Wick
      cost: {Wicks: 1, Minor Actions: 1}
      does:
        - {restore: 1, pool: Energy}
