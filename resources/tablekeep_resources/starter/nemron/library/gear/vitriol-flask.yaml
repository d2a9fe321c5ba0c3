# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Vitriol flask
  text: Meant for testing ore. (Example, not official.)
  consumable: true
  actions:
    - name: Splash
      cost: {AP: 2}
      roll: [Agility]
      defense: [Agility]
      target: other
      range: 5 m
      duration: 3
      effects:
        - {damage: 1, type: Corrosive}
        - {modifies: Armour, add: -1}
  price: 3 Gold
