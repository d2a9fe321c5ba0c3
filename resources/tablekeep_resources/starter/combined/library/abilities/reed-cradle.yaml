# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Reed Cradle
  text: Living reeds weave themselves around a friend. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 1, Minor Actions: 1}
  target: other
  range: 10 m
  duration: 3
  effects:
    - {shield: 2 + Level}
