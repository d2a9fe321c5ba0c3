# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Talk of Daylight
  text: Describe the sky until their breathing slows. (Example, not official.)
  level: 1
  cost: {Energy: 1, AP: 1}
  body_parts: [voice]
  target: other
  range: 10 m
  does:
    - {restore: 1 + Level, pool: Mind}
    - {restore: Level, pool: Spirit}
