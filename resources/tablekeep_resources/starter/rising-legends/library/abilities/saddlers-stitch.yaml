# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Saddler's Stitch
  text: It is not pretty, but it has never come undone. (Example, not official.)
  level: 1
  cost: {Major Action: 1}
  uses: 2
  roll: [Tools]
  dc: 6
  body_parts: [both hands]
  target: other
  range: touch
  does:
    - {clear: Wounded, stacks: Level}
    - {heal: 1 + Level}
