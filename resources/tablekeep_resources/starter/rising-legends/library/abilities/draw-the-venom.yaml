# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Draw the Venom
  text: Remember to spit. (Example, not official.)
  level: 1
  cost: {Major Action: 1}
  roll: [Nature]
  dc: 6
  body_parts: [mouth]
  target: other
  range: touch
  does:
    - {clear: Sickened, stacks: 2 + Level}
  on_miss:
    - {give: Sickened, to: self}
