# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Ranging Shot
  text: Watch where it splashes. (Example, not official.)
  level: 1
  when: misses
  cost: {Minor Actions: 1}
  turns: 1
  effects:
    - {modifies: Bow rolls, boon: lesser, once: true}
    - {modifies: Bow damage, add: Level, once: true}
