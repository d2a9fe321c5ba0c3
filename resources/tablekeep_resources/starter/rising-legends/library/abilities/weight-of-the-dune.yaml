# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Weight of the Dune
  text: Sand that nobody can see piles on their shoulders. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  roll: [Magic]
  defense: [Athletics]
  body_parts: [one hand]
  target: other
  range: 6 spaces
  damage: Level
  type: Gravity
  does:
    - {give: Encumbered, stacks: 1 + Level, turns: 2}
