# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Birth Star
  text: It rose as you were born, and still answers when you point. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  roll: [Zeal]
  defense: [Elude]
  body_parts: [one hand]
  target: other
  range: 10 spaces
  damage: 3 + Level
  type: chosen
  lock:
    options: [Cold, Radiant, Umbral]
