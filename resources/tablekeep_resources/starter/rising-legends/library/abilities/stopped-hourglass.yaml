# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Stopped Hourglass
  text: One grain hangs in the neck, and so do they. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 4, Major Action: 1}
  uses: Level
  roll: [Magic]
  defense: [Zeal]
  dc: 7
  body_parts: [both hands]
  target: other
  range: 4 spaces
  turns: 1
  effects:
    - {cannot: act}
