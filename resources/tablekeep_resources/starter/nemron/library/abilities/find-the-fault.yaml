# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Find the Fault
  text: Armour splits along a line, just as slate does. (Example, not official.)
  level: 1
  cost: {Energy: 1, AP: 2}
  roll: [Power, Tactics]
  defense: [Agility]
  target: other
  range: touch
  damage: Level
  type: Piercing
  duration: 3
  effects:
    - {modifies: Armour, add: -Level}
