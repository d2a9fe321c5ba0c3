# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Fine powder
  text: Stolen by the pinch from the assay office. (Example, not official.)
  count: 3
  consumable: true
  actions:
    - name: Prime
      cost: {AP: 1}
      turns: 1
      effects:
        - {modifies: Ballistic damage, add: 2, once: true}
  price: 5 Silver
