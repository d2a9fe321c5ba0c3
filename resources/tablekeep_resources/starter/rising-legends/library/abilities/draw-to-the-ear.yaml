# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Draw to the Ear
  text: The horn creaks, and so does your shoulder. (Example, not official.)
  level: 1
  cost: {Energy: 1 to 3, Minor Actions: 1}
  turns: 1
  effects:
    - {modifies: Bow damage, add: Paid + Level - 1, once: true}
