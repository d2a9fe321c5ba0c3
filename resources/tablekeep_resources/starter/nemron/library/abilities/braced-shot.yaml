# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Braced Shot
  text: Rest your aim on a cart, a beam or a patient friend. (Example, not official.)
  level: 1
  cost: {AP: 1}
  uses: 2
  per: fight
  turns: 1
  effects:
    - {modifies: Shot rolls, boon: lesser, once: true}
    - {modifies: Shot damage, add: Level, once: true}
