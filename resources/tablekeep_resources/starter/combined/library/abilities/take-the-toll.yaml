# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Take the Toll
  text: Nobody within your reach strikes you for free. (Example, not official.)
  level: 1
  when: is hit
  cost: {Energy: 1, Minor Actions: 1}
  uses: 1
  per: turn
  roll: [Power]
  defense: [Agility]
  target: other
  damage: Level
  type: Crushing
