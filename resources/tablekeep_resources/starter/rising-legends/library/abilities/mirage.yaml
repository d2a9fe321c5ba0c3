# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Mirage
  text: The air shivers, and the target doubts its own eyes. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  roll: [Magic]
  defense: [Poise]
  body_parts: [one hand, voice]
  target: other
  damage: 1 + Level
  type: Psychic
  does:
    - {give: Dazzled, stacks: 1 + Level, rounds: 2}
