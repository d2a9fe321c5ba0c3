# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Swirl of the Cloak
  text: Let them stab the wool. (Example, not official.)
  level: 1
  when: is attacked
  cost: {Energy: 1, Minor Actions: 1}
  effects:
    - {modifies: defense rolls, dice: 1 + Level, once: true}
