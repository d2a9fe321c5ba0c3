# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Second Sun
  text: Calls up an hour of daylight in a closed fist. (Example, not official.)
  cost: {Energy: 2, Minor Actions: 1}
  roll: [Magic]
  dc: 8
  effects:
    - {text: Sheds bright light until ceased.}
