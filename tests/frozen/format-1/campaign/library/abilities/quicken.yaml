# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Quicken
  text: The world slows for a few breaths. (Example, not official.)
  cost: {Energy: 2, AP: 1}
  duration: 2
  upkeep: Focus
  effects:
    - {modifies: Movement, multiply: 2}
