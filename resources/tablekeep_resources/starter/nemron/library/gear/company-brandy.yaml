# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Company brandy
  text: It will be stopped from your wages. (Example, not official.)
  count: 2
  consumable: true
  actions:
    - name: Drink
      cost: {AP: 1}
      duration: 1 minute
      does:
        - {restore: 1d4 + 1, pool: Mind}
      effects:
        - {modifies: Awareness rolls, add: -1}
  price: 9 Silver
