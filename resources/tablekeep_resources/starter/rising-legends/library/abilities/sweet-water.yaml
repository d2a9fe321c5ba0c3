# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Sweet Water
  text: Your cupped hands fill from a well that is far away. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  body_parts: [both hands]
  target: other
  range: touch
  does:
    - {heal: 3 + 2 * Level}
