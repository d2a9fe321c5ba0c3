# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Charged Steel
  text: Blue threads crawl along a friend's weapon. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 2, AP: 1}
  target: other
  range: touch
  duration: 3
  upkeep: Focus
  effects:
    - {when: hits, does: [{damage: 1 + Level, type: Electric, to: other}]}
