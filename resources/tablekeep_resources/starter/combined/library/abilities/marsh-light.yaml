# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Marsh Light
  text: A pale flame that drifts towards whoever you point at. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 1, Major Action: 1}
  roll: [Control]
  defense: [Agility]
  body_parts: [one hand]
  target: other
  range: 20 m
  damage: 1 + Level
  type: Heat
