# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Blasting stick
  text: The GM decides what the roof thinks of it. (Example, not official.)
  consumable: true
  actions:
    - name: Throw
      cost: {AP: 3}
      roll: [Agility]
      defense: [Agility]
      target: other
      range: 15 m
      area: 3 m around
      does:
        - {damage: 2d4, type: Kinetic}
        - {environment: Dust}
      on_miss:
        - {damage: 1d4, type: Kinetic}
  price: 4 Gold
