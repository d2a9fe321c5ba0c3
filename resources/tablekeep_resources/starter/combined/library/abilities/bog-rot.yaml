# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Bog Rot
  text: Straps, stitches and skin all go soft. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  roll: [Control]
  defense: [Constitution]
  body_parts: [voice]
  target: other
  range: 10 m
  duration: 3
  upkeep: Focus
  effects:
    - {damage: Level, type: Corrosive}
    - {modifies: Armour, add: -1}
