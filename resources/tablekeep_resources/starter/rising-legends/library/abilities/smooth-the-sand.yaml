# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Smooth the Sand
  text: Blessings and curses go the way of footprints. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  roll: [Magic]
  dc: 9 - Level
  body_parts: [one hand]
  target: other
  range: 4 spaces
  does:
    - {dispel: all}
