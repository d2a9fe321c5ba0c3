# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Dust Devil
  text: Turn once, with the blade held out. (Example, not official.)
  level: 1
  cost: {Energy: 2, Major Action: 1}
  roll: [Martial]
  defense: [Elude]
  body_parts: [one arm, legs]
  target: other
  area: 1 space around
  damage: 2 + Level
  type: Slashing
