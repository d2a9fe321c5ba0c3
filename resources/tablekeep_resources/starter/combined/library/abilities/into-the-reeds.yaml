# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Into the Reeds
  text: There must be something to duck behind. (Example, not official.)
  level: 1
  when: is attacked
  cost: {Minor Actions: 1}
  uses: 2
  per: fight
  effects:
    - {modifies: defense rolls, add: 1 + Level, once: true}
