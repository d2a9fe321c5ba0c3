# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Mantle of Glass
  text: It rings when struck, and then falls as sand. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Minor Actions: 1}
  duration: 1 minute
  effects:
    - {shield: 2 + Level}
