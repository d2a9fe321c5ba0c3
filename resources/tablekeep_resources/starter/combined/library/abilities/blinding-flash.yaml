# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Blinding Flash
  text: A white glare from an open palm. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  roll: [Control]
  defense: [Awareness]
  body_parts: [one hand]
  target: other
  area: 5 m cone
  does:
    - {give: Dazzled, stacks: 1 + Level, rounds: 2}
    - {give: Blind, stacks: 1 + Level, rounds: 2}
