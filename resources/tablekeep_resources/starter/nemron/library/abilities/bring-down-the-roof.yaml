# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Bring Down the Roof
  text: There must be rock overhead. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 3, AP: 2}
  roll: [Control]
  defense: [Agility]
  body_parts: [both hands]
  target: other
  range: 20 m
  area: 3 m around
  does:
    - {damage: 1d6 + Level, type: Crushing}
    - {give: Crippled}
    - {environment: Dust}
  on_miss:
    - {damage: Level, type: Crushing}
