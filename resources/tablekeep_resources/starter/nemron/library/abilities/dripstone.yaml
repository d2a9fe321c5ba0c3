# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Dripstone
  text: A century of lime settles on them in a breath. (Example, not official.)
  level: 1
  tags: [Working]
  cost: {Energy: 3, AP: 2}
  roll: [Control]
  defense: [Constitution]
  body_parts: [both hands]
  target: other
  range: 10 m
  turns: 1 + Level / 3
  effects:
    - {cannot: act}
    - {resist: Physical, by: 1}
