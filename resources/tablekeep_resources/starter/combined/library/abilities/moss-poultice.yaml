# An example written for Tablekeep, not official game content.
format: 1
ability:
  name: Moss Poultice
  text: A cold green handful, pressed on with a kind word. (Example, not official.)
  level: 1
  cost: {Energy: 1, Major Action: 1}
  body_parts: [one hand]
  target: other
  range: touch
  does:
    - {heal: 1 + Level + Willpower}
