# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Slow Tide
  text: Strength creeps back like water over the flats. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Minor Actions: 1}
  target: other
  range: touch
  duration: 3
  upkeep: Focus
  effects:
    - {when: turn starts, does: [{heal: 1 + Level}]}
