# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Reed Cutter's Swing
  text: One long stroke, at everything that stands too close. (Example, not official.)
  level: 1
  cost: {Energy: 1, Major Action: 1}
  roll: [Power, Swords]
  defense: [Agility]
  body_parts: [both hands]
  target: other
  area: 2 m around
  damage: Level
  type: Slashing
