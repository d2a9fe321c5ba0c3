# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Numbing Touch
  text: Drains the strength from whatever it brushes. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 2, AP: 2}
  roll: [Control]
  defense: [Agility]
  body_parts: [one hand]
  target: other
  range: touch
  damage: 1 + Level
  type: Neural
