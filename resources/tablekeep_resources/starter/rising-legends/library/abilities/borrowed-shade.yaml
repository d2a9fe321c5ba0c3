# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Borrowed Shade
  text: The shadow of a palm that is not there follows them. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 1, Minor Actions: 1}
  target: other
  range: 4 spaces
  duration: 10 minutes
  effects:
    - {resist: Heat, by: 3 + Level}
    - {resist: Fire, by: 3 + Level}
