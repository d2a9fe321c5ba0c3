# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Fowler's Patience
  text: Stand as still as a post, and let it come to you. (Example, not official.)
  level: 1
  cost: {Minor Actions: 1, Movement: 5}
  turns: 1
  effects:
    - {modifies: Bow rolls, add: 1 + Level, once: true}
