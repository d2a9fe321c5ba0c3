# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Call the Red Wind
  text: It comes when called, and leaves when it likes. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 3, Major Action: 1}
  roll: [Nature]
  defense: [Endure]
  body_parts: [voice]
  target: other
  area: 4 spaces cone
  damage: Level
  type: Air
  does:
    - {give: Clumsy, stacks: 1 + Level, turns: 2}
    - {environment: Sandstorm, tiers: Level}
