# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Noon Lance
  text: All the glare of midday, on one spot. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 1, Major Action: 1}
  roll: [Magic]
  defense: [Elude]
  body_parts: [one hand]
  target: other
  range: 8 spaces
  damage: 2 + Level
  type: Radiant
  does:
    - {give: Blind, stacks: 2, turns: 1, if: Margin >= 4}
