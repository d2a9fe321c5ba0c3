# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Heads Down
  text: Stone chips in the face make anybody flinch. (Example, not official.)
  level: 1
  when: misses
  cost: {AP: 1}
  target: other
  turns: 1
  effects:
    - {modifies: attack rolls, add: -Level}
