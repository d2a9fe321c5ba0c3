# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Quicken
  text: The world slows for a few breaths. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Minor Actions: 1}
  duration: 1 + Level
  upkeep: Focus
  effects:
    - {modifies: Movement, multiply: 2}
