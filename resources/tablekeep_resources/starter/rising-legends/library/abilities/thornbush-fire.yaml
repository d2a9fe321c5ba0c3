# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Thornbush Fire
  text: It catches all at once, and anything dry goes with it. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 3 to 5, Major Action: 1}
  roll: [Magic]
  defense: [Elude]
  body_parts: [both hands]
  target: other
  range: 6 spaces
  area: 1 space around
  damage: Paid + Level - 2
  type: Fire
  does:
    - {give: Burning, stacks: 2}
  on_miss:
    - {damage: Level, type: Fire}
