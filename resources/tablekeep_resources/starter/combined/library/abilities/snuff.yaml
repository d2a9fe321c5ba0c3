# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Snuff
  text: Pinches out a working like a wick, be it kind or cruel. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 1, Minor Actions: 1}
  roll: [Focus]
  dc: 4
  body_parts: [one hand]
  target: other
  range: 10 m
  does:
    - {dispel: 1 + Level}
