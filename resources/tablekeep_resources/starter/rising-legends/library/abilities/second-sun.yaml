# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Second Sun
  text: Calls up daylight in a closed fist. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2, Minor Actions: 1}
  roll: [Magic]
  dc: 8
  duration: Level hours
  effects:
    - {text: Sheds bright light.}
    - {resist: Umbral, by: 4}
