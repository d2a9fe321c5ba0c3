# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Lodestone Drag
  text: Only a weapon with iron in it feels the pull. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 1, AP: 1}
  roll: [Control]
  defense: [Power]
  body_parts: [one hand]
  target: other
  range: 15 m
  duration: 1 + Level
  upkeep: Focus
  effects:
    - {modifies: attack rolls, penalty: lesser}
