# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Leechcraft
  text: They take the sickness, and a little more besides. (Example, not official.)
  level: 1
  cost: {Major Action: 1}
  roll: [Intellect, First Aid]
  dc: 4
  body_parts: [both hands]
  target: other
  range: touch
  does:
    - {clear: Ailment, stacks: 1 + Level}
    - {drain: 1}
  on_miss:
    - {drain: 1}
