# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Names of the Wells
  text: Recite the way home, one water at a time. (Example, not official.)
  level: 1
  cost: {Energy: 1, Minor Actions: 1}
  uses: 2
  body_parts: [voice]
  target: other
  range: 6 spaces
  does:
    - {restore: Level + Poise, pool: Resolve}
