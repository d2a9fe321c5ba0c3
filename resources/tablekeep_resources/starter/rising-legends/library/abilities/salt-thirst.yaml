# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Salt Thirst
  text: Only what needs to drink can feel it. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  roll: [Nature]
  defense: [Endure]
  body_parts: [voice]
  target: other
  range: 6 spaces
  duration: 2
  does:
    - {drain: 1 + Level, pool: Energy}
  effects:
    - {damage: 1 + Level, type: Necrotic}
