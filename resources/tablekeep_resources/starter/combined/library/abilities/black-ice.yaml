# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Black Ice
  text: It needs wet ground, which the fen seldom lacks. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  roll: [Control]
  defense: [Agility]
  body_parts: [one hand]
  target: other
  range: 15 m
  damage: Level
  type: Cold
  does:
    - {give: Slow, stacks: 3 + Level, turns: 1}
    - {give: Unsteady, stacks: 2, turns: 1, if: Margin >= 3}
