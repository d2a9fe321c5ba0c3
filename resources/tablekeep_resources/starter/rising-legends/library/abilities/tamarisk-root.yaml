# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Tamarisk Root
  text: Something in them reaches down and finds water. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Major Action: 1}
  target: other
  range: touch
  turns: 3
  effects:
    - {when: turn ends, does: [{heal: 1 + Level}]}
