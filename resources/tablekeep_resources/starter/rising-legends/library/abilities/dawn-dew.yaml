# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Dawn Dew
  text: For a moment it is the cool hour before sunrise. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 3 to 5, Major Action: 1}
  roll: [Nature]
  dc: 6
  body_parts: [voice]
  target: other
  area: 2 + Level spaces around
  does:
    - {heal: Paid + Level - 1}
    - {clear: Burning}
  on_miss:
    - {heal: Level}
