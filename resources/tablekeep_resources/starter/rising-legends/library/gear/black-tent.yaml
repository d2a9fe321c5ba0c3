# An example written for Tablekeep, not official game content.
format: 1
gear:
  name: Black tent
  text: Goat hair, which breathes by day and tightens by night. (Example, not official.)
  bulk: 6
  passive:
    - {when: rests, does: [{clear: Wounded, stacks: 1}]}
  price: 14 Souls
