# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Pitch wraps
  text: Wind one around an arrowhead, and find a flame. (Example, not official.)
  bulk: 0.1
  count: 4
  consumable: true
  actions:
    - name: Light
      cost: {Minor Actions: 1}
      turns: 1
      effects:
        - {modifies: Bow damage, add: 1d4, once: true}
  price: 3 Silver
