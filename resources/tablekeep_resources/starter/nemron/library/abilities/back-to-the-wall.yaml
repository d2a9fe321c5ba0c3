# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Back to the Wall
  text: Whatever you did not spend on hitting goes into not being hit. (Example, not official.)
  level: 1
  when: turn ends
  cost: {AP: 1}
  duration: 1
  effects:
    - {modifies: defense rolls, add: Level}
