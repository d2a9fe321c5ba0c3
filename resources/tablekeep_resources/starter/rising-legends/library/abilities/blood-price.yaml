# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Blood Price
  text: The road keeps accounts, and so do you. (Example, not official.)
  level: 1
  when: takes damage
  if: Injury >= 2
  cost: {Resolve: 1}
  turns: 1
  effects:
    - {modifies: damage, add: Level + Injury / 2, once: true}
