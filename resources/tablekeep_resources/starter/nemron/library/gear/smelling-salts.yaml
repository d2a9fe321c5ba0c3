# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Smelling salts
  text: They would rouse a pit pony. (Example, not official.)
  count: 3
  consumable: true
  actions:
    - name: Waft
      cost: {AP: 1}
      target: other
      range: touch
      does:
        - {heal: 1}
        - {restore: 1, pool: Mind}
  price: 4 Silver
