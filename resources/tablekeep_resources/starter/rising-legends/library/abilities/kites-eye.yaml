# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Kite's Eye
  text: See the ground as the bird above it does. (Example, not official.)
  level: 1
  cost: {Energy: 1, Minor Actions: 1}
  turns: 1
  effects:
    - {modifies: Bow rolls, dice: 1 + Level, once: true}
