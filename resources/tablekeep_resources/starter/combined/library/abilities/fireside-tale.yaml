# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Fireside Tale
  text: Everybody knows the ending, which is the comfort of it. (Example, not official.)
  level: 1
  cost: {Major Action: 1}
  uses: 1
  body_parts: [voice]
  target: other
  area: 5 m around
  does:
    - {restore: 2 + Level, pool: Resolve}
    - {clear: Fatigued, stacks: 1}
