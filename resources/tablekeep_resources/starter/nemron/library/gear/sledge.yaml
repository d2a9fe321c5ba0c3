# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Sledge
  text: Rock does not dodge, so nobody thought to make it quick. (Example, not official.)
  rank: 0
  roll: [Power, Brawling]
  damage: 2
  type: Crushing
  does:
    - {give: Crippled, if: Margin >= 3}
  passive:
    - {modifies: initiative rolls, add: -1}
  price: 1 Gold
