# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Flash powder
  text: Worst for eyes that are used to the dark. (Example, not official.)
  count: 2
  consumable: true
  actions:
    - name: Ignite
      cost: {AP: 1}
      roll: [Control]
      defense: [Awareness]
      target: other
      area: 5 m cone
      turns: 1
      effects:
        - {modifies: attack rolls, penalty: greater}
  price: 1 Gold
