# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Light the Gas
  text: The bog breathes out, and you lend it a spark. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2 to 4, Major Action: 1}
  roll: [Control]
  defense: [Agility]
  body_parts: [both hands]
  target: other
  range: 20 m
  area: 3 m around
  does:
    - {damage: (Paid - 1)d4 + Level, type: Heat}
  on_miss:
    - {damage: Level, type: Heat}
