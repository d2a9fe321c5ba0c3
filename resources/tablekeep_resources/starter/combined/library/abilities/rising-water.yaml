# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Rising Water
  text: A clean spring wells up around the ankles of your friends. (Example, not official.)
  level: 1
  tags: [Spell]
  cost: {Energy: 2 to 4, Major Action: 1}
  body_parts: [voice]
  target: other
  area: 3 + Level m around
  does:
    - {heal: Paid + Level - 1}
