# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Tap the Vein
  text: The mountain lends, and keeps a little of you as surety. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Spirit: 2, AP: 1}
  uses: 2
  does:
    - {restore: 1 + Level, pool: Energy}
